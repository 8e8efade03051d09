package cqm.ide.structure;

import cqm.analysis.Analysis;
import cqm.syntax.source.FileId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/**
 * Answers the editor's workspace symbol search: it finds definitions in all files by some of the letters of their
 * names.
 */
public final class SymbolSearch {
    private static final int MOST_MATCHES = 500;

    /** {@code container} is the name of the table, type or entity that it is part of, or empty. */
    public record Match(FileId file, Outline item, String container) {}

    private SymbolSearch() {}

    /** The shortest names first. With nothing typed, columns and members are left out. */
    public static List<Match> find(Analysis analysis, String typed) {
        String letters = typed.strip().toLowerCase(Locale.ROOT);
        List<Match> all = new ArrayList<>();
        for (FileId file : new TreeSet<>(analysis.files())) {
            for (Outline item : Outline.of(analysis.file(file))) {
                all.add(new Match(file, item, ""));
                if (!letters.isEmpty()) {
                    item.children().forEach(child -> all.add(new Match(file, child, item.name())));
                }
            }
        }
        return all.stream()
                .filter(match -> match.item.kind() != Outline.Kind.STATEMENT
                        && hasInOrder(match.item.name().toLowerCase(Locale.ROOT), letters))
                .sorted(Comparator.comparingInt(match -> match.item.name().length()))
                .limit(MOST_MATCHES)
                .toList();
    }

    private static boolean hasInOrder(String name, String letters) {
        int at = -1;
        for (int i = 0; i < letters.length(); i++) {
            at = name.indexOf(letters.charAt(i), at + 1);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }
}

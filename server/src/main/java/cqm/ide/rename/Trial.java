package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.embedded.Programs;
import cqm.ide.symbol.Location;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.text.TextEdit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Tries edits on the analysis, and takes them back. That finds what no list of cases would: a name that Cassandra
 * reserves, a clash in a subtype or a derived table, a use inside a JSON string.
 */
final class Trial {
    /** A statement's errors of one rule. A rename moves no statement to another index. */
    private record Kind(FileId file, int index, String rule) {}

    private Trial() {}

    static void requireNoNewError(Map<FileId, List<TextEdit>> edits, Analysis analysis) {
        Map<Kind, List<Problem>> before = errors(analysis);
        List<SourceFile> originals = edits.keySet().stream().map(analysis::file).toList();
        try {
            edits.forEach((id, some) -> analysis.put(Programs.edited(analysis.file(id), some)));
            errors(analysis).forEach((kind, problems) -> {
                if (problems.size() > before.getOrDefault(kind, List.of()).size()) {
                    Problem first = problems.get(0);
                    throw new CannotRename(
                            "That would cause an error at " + new Location(kind.file(), first.span()).describe(analysis)
                                    + ": " + first.finding().message());
                }
            });
        } finally {
            originals.forEach(analysis::put);
        }
    }

    private static Map<Kind, List<Problem>> errors(Analysis analysis) {
        return new TreeSet<>(analysis.files())
                .stream()
                        .flatMap(file -> analysis.problems(file).stream())
                        .filter(problem -> problem.finding().isError())
                        .collect(Collectors.groupingBy(
                                problem -> new Kind(
                                        problem.file().id(),
                                        problem.index(),
                                        problem.finding().rule().id()),
                                LinkedHashMap::new,
                                Collectors.toList()));
    }
}

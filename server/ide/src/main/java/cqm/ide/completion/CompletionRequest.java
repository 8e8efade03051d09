package cqm.ide.completion;

import cqm.context.RuleContext;
import cqm.model.Model;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.dialect.Feature;
import cqm.settings.Target;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What completion knows about the cursor: the grammar's expectations, the words of the half-typed statement, and the
 * schema.
 */
record CompletionRequest(CursorContext cursor, String typed, RuleContext context, Model model) {
    Catalog catalog() {
        return context.catalog();
    }

    Target target() {
        return context.settings().target();
    }

    boolean has(Feature feature) {
        return feature.support().includes(target());
    }

    Language language() {
        return context.segment().file().language();
    }

    /** The words of the statement before the cursor; in a batch, of the one that holds it. */
    List<Word> before() {
        List<Word> words = cursor.before();
        int start = words.size() - 1;
        while (start > 0 && !(words.get(0).is("begin") && startsWrite(words.get(start)))) {
            start--;
        }
        return words.subList(Math.max(0, start), words.size());
    }

    /** All the words of that statement, but for the one being typed. */
    List<Word> words() {
        return Stream.concat(
                        before().stream(),
                        cursor.after().stream().takeWhile(word -> !word.is(";") && !startsWrite(word)))
                .toList();
    }

    private static boolean startsWrite(Word word) {
        return word.isAny("insert", "update", "delete");
    }

    boolean startsWith(String... keywords) {
        return !before().isEmpty() && before().get(0).isAny(keywords);
    }

    boolean isOnData() {
        return startsWith("select", "insert", "update", "delete", "begin")
                || words().stream().anyMatch(word -> word.is("query"));
    }

    /** The words since the last of these keywords; none if there is no such keyword. */
    List<Word> since(String... keywords) {
        List<Word> words = before();
        for (int i = words.size() - 1; i >= 0; i--) {
            if (words.get(i).isAny(keywords)) {
                return words.subList(i + 1, words.size());
            }
        }
        return List.of();
    }

    /** The table that the statement is about, wherever the statement names it. */
    @Nullable
    Table table() {
        QualifiedName name = nameAfter("from", "into", "update", "on", "table", "columnfamily");
        return name == null ? null : catalog().table(name);
    }

    @Nullable
    QualifiedName nameAfter(String... keywords) {
        List<Word> words = words().stream()
                .dropWhile(word -> !word.isAny(keywords))
                .skip(1)
                .dropWhile(word -> word.isAny("if", "not", "exists"))
                .toList();
        return TokenSummary.nameAt(words, 0);
    }
}

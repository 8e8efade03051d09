package cqm.diff.schema;

import cqm.parse.layout.LayoutToken;
import cqm.syntax.names.Placeholders;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one schema that parse, but whose effect cqm cannot see in full: a placeholder for options or for a whole
 * statement, for example. Printing their objects would leave that part out, so two schemas can be compared only if both have
 * the same such statements.
 */
final class OpaqueStatements {
    private static final Set<String> BEFORE_OPTIONS = Set.of(")", "with", "and");

    /** The statements, keyed by their tokens so that layout and comments make no difference. */
    private final Map<List<String>, SchemaReader.Unknowable> found = new LinkedHashMap<>();

    void add(Segment segment) {
        String what = hiddenPart(segment);
        if (what != null) {
            found.putIfAbsent(
                    tokens(segment),
                    new SchemaReader.Unknowable(
                            new Origin(segment, segment.statement().span()),
                            "Only this side has this statement, and the effect of " + what + " is not known."));
        }
    }

    /** Throws for the first statement that the other schema lacks. */
    void requireIn(OpaqueStatements other) {
        found.forEach((tokens, refusal) -> {
            if (!other.found.containsKey(tokens)) {
                throw refusal;
            }
        });
    }

    private static @Nullable String hiddenPart(Segment segment) {
        Statement statement = segment.statement();
        if (segment.constructs().stream().anyMatch(use -> use.construct() == ForeignSyntax.RESTORE_TABLE)) {
            return "restoring a table";
        }
        if (!Placeholders.occurIn(statement.span().in(segment.text()))) {
            return null;
        }
        if (statement instanceof Statement.Administration) {
            return tokens(segment).size() == 1 ? "a placeholder for a whole statement" : null;
        }
        if (statement instanceof Ddl.CreateView view
                && view.select().selectors().stream().anyMatch(selector -> isPlaceholder(selector.value()))) {
            return "a placeholder for a view's columns";
        }
        return statement instanceof Ddl && hasPlaceholderForOptions(tokens(segment))
                ? "a placeholder for options"
                : null;
    }

    private static boolean isPlaceholder(Expr selector) {
        return selector instanceof Expr.Hole
                || (selector instanceof Expr.Column column && column.name().isTemplated());
    }

    private static boolean hasPlaceholderForOptions(List<String> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            if (Placeholders.occurIn(tokens.get(i))
                    && BEFORE_OPTIONS.contains(tokens.get(i - 1))
                    && (i + 1 == tokens.size() || tokens.get(i + 1).equals("and"))) {
                return true;
            }
        }
        return false;
    }

    private static List<String> tokens(Segment segment) {
        List<LayoutToken> lexemes = LayoutToken.of(segment);
        String whole = segment.statement().span().in(segment.text());
        return lexemes == null
                ? List.of(whole)
                : lexemes.stream()
                        .filter(lexeme -> !lexeme.isComment() && lexeme.kind() != LayoutToken.Kind.SEMICOLON)
                        .map(lexeme -> lexeme.span().in(segment.text()))
                        .map(token -> token.matches("\\w+") ? token.toLowerCase(Locale.ROOT) : token)
                        .toList();
    }
}

package cqm.model.meaning;

import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table's {@code comment} option: its author's text, and then the record of the table's meaning. A comment is the only
 * free text that a cluster keeps with a table, so this is how a pulled schema can be compared with a model.
 *
 * <pre>Open orders. [cqm: rows of Order; where status = 'open'; shard = hash(id, 8)]</pre>
 *
 * @param meaning null if the comment has no record
 */
public record TableComment(String text, @Nullable TableMeaning meaning) {
    public static final String OPTION = "comment";

    private static final String START = "[cqm: rows of ";
    private static final String CONDITION = "where ";
    private static final String QUOTED = "'[^']*+'|\"[^\"]*+\"";
    private static final Pattern RECORD = Pattern.compile(
            " ?" + Pattern.quote(START) + "((?:" + QUOTED + "|(?!" + Pattern.quote(START) + "|]\\z)[^'\"])++)]\\z");
    private static final Pattern PART = Pattern.compile("(?:" + QUOTED + "|[^'\";])++");
    private static final Pattern SOURCE = Pattern.compile("(?s)((?:\"[^\"]*+\")++|\\w++) = (.+)");

    /** The table's comment. Null if the whole comment is a placeholder, which cannot hold a record. */
    public static @Nullable TableComment of(Table table) {
        return of(table.options().get(OPTION));
    }

    static @Nullable TableComment of(@Nullable Expr option) {
        if (option == null) {
            return new TableComment("", null);
        }
        return option instanceof Expr.Literal literal && literal.kind() == Expr.Literal.Kind.STRING
                ? parse(literal.text())
                : null;
    }

    private static TableComment parse(String comment) {
        Matcher found = RECORD.matcher(comment);
        TableMeaning meaning = found.find() ? meaningIn(found.group(1)) : null;
        return new TableComment(meaning == null ? comment : comment.substring(0, found.start()), meaning);
    }

    private static @Nullable TableMeaning meaningIn(String record) {
        List<String> parts = PART.matcher(record)
                .results()
                .map(MatchResult::group)
                .map(String::strip)
                .toList();
        if (parts.isEmpty()) {
            return null;
        }
        List<String> conditions = new ArrayList<>();
        Map<String, String> sources = new TreeMap<>();
        for (String part : parts.subList(1, parts.size())) {
            Matcher source = SOURCE.matcher(part);
            if (part.startsWith(CONDITION)) {
                conditions.add(part.substring(CONDITION.length()));
            } else if (source.matches()) {
                sources.put(Identifiers.valueOf(source.group(1)), source.group(2));
            } else {
                return null;
            }
        }
        return new TableMeaning(parts.get(0), conditions, sources);
    }

    public TableComment with(@Nullable TableMeaning other) {
        return new TableComment(text, other);
    }

    public Table setOn(Table table) {
        Map<String, Expr> options = new LinkedHashMap<>(table.options());
        options.put(OPTION, new Expr.Literal(Expr.Literal.Kind.STRING, toString(), Span.at(0)));
        return table.withOptions(options);
    }

    String cql() {
        return Identifiers.string(toString());
    }

    /** The comment as a cluster stores it. */
    @Override
    public String toString() {
        if (meaning == null) {
            return text;
        }
        List<String> parts = new ArrayList<>(List.of(meaning.types()));
        meaning.conditions().forEach(condition -> parts.add(CONDITION + condition));
        meaning.sources().forEach((column, source) -> parts.add(Identifiers.quote(column) + " = " + source));
        return (text.isEmpty() ? "" : text + " ") + START + String.join("; ", parts) + "]";
    }
}

package cqm.print;

import cqm.parse.layout.LayoutToken;
import cqm.schema.Index;
import cqm.schema.ObjectName;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Writes an index as CQL. It reads the statement that created the index, since an {@link Index} keeps only what the checks
 * need: not a local index's partition key, a plug-in's further columns, or options with placeholders.
 */
public final class IndexPrinter {
    private final Index index;
    private final Segment segment;
    private final Ddl.CreateIndex statement;

    public IndexPrinter(Index index) {
        this.index = index;
        this.segment = Objects.requireNonNull(index.origin()).segment();
        this.statement = (Ddl.CreateIndex) segment.statement();
    }

    /** The {@code CREATE INDEX} statement, with qualified names and no semicolon. */
    public String create(String name, ObjectName table) {
        return "CREATE " + (index.kind() == Index.Kind.LEGACY ? "" : "CUSTOM ") + "INDEX " + Identifiers.quote(name)
                + " ON " + table.cql("") + " (" + targets() + ")" + using()
                + SchemaPrinter.with(options().entrySet().stream()
                        .map(option ->
                                (option.getKey().equals("options") ? "OPTIONS" : Identifiers.quote(option.getKey()))
                                        + " = " + new ExprPrinter("").print(option.getValue()))
                        .toList());
    }

    /** The indexed columns, as written between the parentheses after the table's name. */
    public String targets() {
        List<Ddl.IndexTarget> targets = statement.targets();
        if (targets.size() == 1) {
            // The index may be a copy that is on another column than the statement names.
            return localKey() + target(index.column(), index.target());
        }
        return localKey()
                + targets.stream()
                        .map(target -> target(target.column().value(), target.kind()))
                        .collect(Collectors.joining(", "));
    }

    /** The options after {@code WITH}, by name, in a form that can be printed without the statement. */
    public Map<String, Expr> options() {
        Map<String, Expr> options = new LinkedHashMap<>();
        ExprPrinter values = new ExprPrinter(segment.text());
        statement.options().forEach(option -> options.put(option.name().value(), values.detach(option.value())));
        return options;
    }

    /** The {@code (p), } of ScyllaDB's local index {@code ((p), v)}; empty for a global index. */
    private String localKey() {
        Span key = Index.localKeyIn(segment);
        if (key == null) {
            return "";
        }
        return Objects.requireNonNull(LayoutToken.of(segment)).stream()
                .filter(lexeme ->
                        lexeme.span().start() > key.start() && lexeme.span().end() < key.end() && !lexeme.isComment())
                .map(lexeme -> lexeme.span().in(segment.text()))
                .filter(token -> !token.equals(",") && !token.equals(")"))
                .map(name -> Identifiers.quote(Identifiers.valueOf(name)))
                .collect(Collectors.joining(", ", "(", "), "));
    }

    private String using() {
        Expr.Literal using = statement.using();
        if (using == null) {
            return "";
        }
        // Do not quote a placeholder that was written without quotes, since its value includes them.
        String written = using.span().in(segment.text());
        return " USING " + (written.equals(using.text()) ? written : Identifiers.string(using.text()));
    }

    private static String target(String column, Ddl.IndexTarget.Kind kind) {
        String name = Identifiers.quote(column);
        return kind == Ddl.IndexTarget.Kind.PLAIN ? name : kind + "(" + name + ")";
    }
}

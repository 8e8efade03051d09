package cqm.print;

import cqm.parse.layout.LayoutToken;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.UserFunctions;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Statement;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a function or an aggregate as CQL, with its full name and no semicolon. */
public record RoutinePrinter(ObjectName name, UserFunctions.Overload overload) {
    public String create(boolean orReplace) {
        return "CREATE " + (orReplace ? "OR REPLACE " : "") + kind() + name.cql("")
                + (statement() instanceof Ddl.CreateFunction function
                        ? function(function)
                        : aggregate((Ddl.CreateAggregate) statement()));
    }

    public String drop() {
        return "DROP " + kind() + name.cql("") + signature();
    }

    public String signature() {
        return overload.parameters().stream().map(RoutinePrinter::type).collect(Collectors.joining(", ", "(", ")"));
    }

    private String kind() {
        return overload.isAggregate() ? "AGGREGATE " : "FUNCTION ";
    }

    private Statement statement() {
        return overload.origin().segment().statement();
    }

    private String function(Ddl.CreateFunction function) {
        return IntStream.range(0, function.parameters().size())
                        .mapToObj(i -> Identifiers.quote(
                                        function.parameters().get(i).name().value()) + " "
                                + type(overload.parameters().get(i)))
                        .collect(Collectors.joining(", ", "(", ")"))
                + (overload.calledOnNull() ? " CALLED" : " RETURNS NULL") + " ON NULL INPUT RETURNS "
                + type(overload.returns()) + " LANGUAGE " + function.language().value() + " AS " + body(function);
    }

    /**
     * The function's body, which is the statement's last token. It is quoted with {@code $$} where that is possible.
     */
    private String body(Ddl.CreateFunction function) {
        Segment segment = overload.origin().segment();
        String written = Objects.requireNonNull(LayoutToken.of(segment)).stream()
                .filter(lexeme -> lexeme.span().end() == function.span().end())
                .map(lexeme -> lexeme.span().in(segment.text()))
                .findFirst()
                .orElseThrow();
        if (!written.startsWith("'")) {
            return written;
        }
        String code = written.substring(1, written.length() - 1).replace("''", "'");
        return code.contains("$$") || code.endsWith("$") ? written : "$$" + code + "$$";
    }

    private String aggregate(Ddl.CreateAggregate aggregate) {
        UserFunctions.Aggregation aggregation = Objects.requireNonNull(overload.aggregation());
        String last = aggregation.finalFunction();
        Expr initial = aggregate.initialState();
        return signature() + " SFUNC " + Identifiers.quote(aggregation.stateFunction()) + " STYPE "
                + type(aggregation.stateType()) + (last == null ? "" : " FINALFUNC " + Identifiers.quote(last))
                + (initial == null
                        ? ""
                        : " INITCOND "
                                + new ExprPrinter(overload.origin().segment().text()).print(initial));
    }

    /**
     * The type without an outer {@code frozen<>}. Cassandra freezes a function's types itself, and rejects the keyword
     * there.
     */
    private static String type(CqlType type) {
        String cql = type.cql();
        return cql.startsWith("frozen<") ? cql.substring("frozen<".length(), cql.length() - 1) : cql;
    }
}

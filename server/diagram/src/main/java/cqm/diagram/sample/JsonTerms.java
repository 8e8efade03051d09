package cqm.diagram.sample;

import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.literals.CqlJsonParser;
import cqm.semantics.literals.JsonValidator;
import cqm.syntax.tree.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Converts the JSON document of a valid {@code INSERT JSON} to the values of a plain {@code INSERT}, for the data view.
 */
record JsonTerms(Catalog catalog) {
    /** The terms by the names of their columns. */
    Map<String, Expr> row(String json, Table table) {
        Map<String, Expr> row = new LinkedHashMap<>();
        if (CqlJsonParser.parse(json) instanceof Map<?, ?> object) {
            Map<String, Object> members = JsonValidator.byName(object);
            for (Column column : table.columns().values()) {
                Object member = members.get(column.name());
                if (member != null) {
                    row.put(column.name(), term(member, column.type()));
                }
            }
        }
        return row;
    }

    private Expr term(Object json, CqlType type) {
        if (json.equals(CqlJsonParser.NULL)) {
            return SyntheticLiterals.NULL;
        } else if (type instanceof NativeType simple) {
            String text = json instanceof CqlJsonParser.Numeral numeral ? numeral.text() : json.toString();
            return SyntheticLiterals.of(kindOf(simple), text);
        } else if (json instanceof String nested && nested.matches("(?s)\\s*[\\[{].*")) {
            return term(CqlJsonParser.parse(nested), type);
        }
        List<CqlType> parts = type.parts();
        if (json instanceof List<?> list && !parts.isEmpty()) {
            List<Expr> elements = IntStream.range(0, list.size())
                    .mapToObj(i -> term(list.get(i), parts.get(i % parts.size())))
                    .toList();
            if (type instanceof CqlType.TupleOf) {
                return new Expr.TupleOf(elements, SyntheticLiterals.NOWHERE);
            }
            return type instanceof CqlType.SetOf
                    ? new Expr.SetOf(elements, SyntheticLiterals.NOWHERE)
                    : new Expr.ListOf(elements, SyntheticLiterals.NOWHERE);
        } else if (json instanceof Map<?, ?> object && type instanceof CqlType.MapOf map) {
            List<Expr.MapOf.Entry> entries = new ArrayList<>();
            object.forEach(
                    (key, value) -> entries.add(new Expr.MapOf.Entry(term(key, map.key()), term(value, map.value()))));
            return new Expr.MapOf(entries, SyntheticLiterals.NOWHERE);
        }
        UserType definition = type instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null;
        if (json instanceof Map<?, ?> object && definition != null) {
            List<Expr.FieldsOf.Entry> fields = new ArrayList<>();
            JsonValidator.byName(object)
                    .forEach((name, value) -> fields.add(SyntheticLiterals.field(
                            name, term(value, definition.fields().getOrDefault(name, CqlType.UNKNOWN)))));
            return new Expr.FieldsOf(fields, SyntheticLiterals.NOWHERE);
        }
        return SyntheticLiterals.string(json.toString());
    }

    private static Expr.Literal.Kind kindOf(NativeType type) {
        return switch (type) {
            case ASCII, TEXT, INET, DATE, TIME, TIMESTAMP -> Expr.Literal.Kind.STRING;
            case TINYINT, SMALLINT, INT, BIGINT, VARINT, COUNTER -> Expr.Literal.Kind.INTEGER;
            case FLOAT, DOUBLE, DECIMAL -> Expr.Literal.Kind.FLOAT;
            case UUID, TIMEUUID -> Expr.Literal.Kind.UUID;
            case BOOLEAN -> Expr.Literal.Kind.BOOLEAN;
            case BLOB -> Expr.Literal.Kind.BLOB;
            case DURATION -> Expr.Literal.Kind.DURATION;
        };
    }
}

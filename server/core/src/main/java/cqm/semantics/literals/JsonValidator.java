package cqm.semantics.literals;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks JSON against types, for {@code INSERT JSON} and {@code from_json}. */
public final class JsonValidator {
    private final TypeRelations types;
    private final Span span;

    private JsonValidator(TypeRelations types, Span span) {
        this.types = types;
        this.span = span;
    }

    /** The values of an {@code INSERT JSON} by column name, or null if the text is not known yet. */
    public static @Nullable Map<String, KnownValue> row(Expr json, Table table, TypeRelations types) {
        if (!(json instanceof Expr.Literal literal) || Placeholders.occurIn(literal.text())) {
            return null;
        }
        JsonValidator reader = new JsonValidator(types, json.span());
        if (!(reader.parse(literal.text()) instanceof Map<?, ?> object)) {
            throw reader.refuse("INSERT JSON takes an object with a member for each column.");
        }
        Map<String, KnownValue> row = new LinkedHashMap<>();
        byName(object).forEach((name, member) -> {
            Column column = table.column(name);
            if (column == null) {
                String meant = Spelling.closest(name, table.columns().keySet());
                Finding unknown = UnknownNames.column(new Name(name, name, json.span()), table);
                Finding unfixed = unknown.rule().error(json.span(), unknown.message());
                throw new RefusedException(
                        meant == null ? unfixed : unfixed.withHelp("Did you mean `\"" + key(meant) + "\"`?"));
            }
            row.put(name, reader.check(member, Receiver.of(column)));
        });
        return row;
    }

    /** Throws {@link RefusedException} unless the text is JSON for the receiver. */
    public static KnownValue of(String text, Receiver receiver, TypeRelations types, Span span) {
        JsonValidator reader = new JsonValidator(types, span);
        return reader.check(reader.parse(text), receiver);
    }

    private static String key(String name) {
        return name.equals(name.toLowerCase(Locale.ROOT)) ? name : "\\\"" + name + "\\\"";
    }

    /**
     * Converts JSON keys to column or field names. Like an identifier, a key is lower-cased unless it has its own
     * double quotes.
     */
    public static Map<String, Object> byName(Map<?, ?> object) {
        Map<String, Object> members = new LinkedHashMap<>();
        object.forEach((written, value) -> {
            String key = written.toString();
            boolean quoted = key.length() > 1 && key.startsWith("\"") && key.endsWith("\"");
            members.put(quoted ? key.substring(1, key.length() - 1) : key.toLowerCase(Locale.ROOT), value);
        });
        return members;
    }

    private Object parse(String text) {
        try {
            return CqlJsonParser.parse(text);
        } catch (MalformedValueException malformed) {
            throw refuse("This is not JSON: " + malformed.getMessage() + ".");
        }
    }

    private KnownValue check(Object json, Receiver receiver) {
        CqlType type = receiver.type();
        if (json.equals(CqlJsonParser.NULL)) {
            return KnownValue.nothing(type, span);
        }
        try {
            if (type instanceof NativeType simple) {
                return new KnownValue(
                        type, KnownValue.State.LITERAL, LiteralParser.read(simple, text(json, simple)), null, span);
            }
            if (!types.isOpen(type)) {
                composite(json instanceof String nested ? CqlJsonParser.parse(nested) : json, receiver);
            }
            return KnownValue.of(type, KnownValue.State.LITERAL, span);
        } catch (MalformedValueException malformed) {
            throw refuse("The JSON for " + receiver.describe() + " is not a valid `" + type.cql() + "`: "
                    + malformed.getMessage() + ".");
        }
    }

    private static String text(Object json, NativeType type) {
        if (json instanceof String text) {
            MalformedValueException.unless(type != NativeType.BLOB || text.startsWith("0x"), "a blob starts with 0x");
            MalformedValueException.unless(type != NativeType.VARINT || !text.isEmpty(), "it is empty");
            return type == NativeType.BLOB ? text.substring(2) : text;
        }
        if (json instanceof CqlJsonParser.Numeral number && type == NativeType.TIMESTAMP) {
            long millis = LiteralParser.whole(number.text(), Long.MIN_VALUE, Long.MAX_VALUE);
            MalformedValueException.unless(
                    millis != (int) millis, "Cassandra takes so small a number of milliseconds only as a string");
            return number.text();
        }
        if (json instanceof CqlJsonParser.Numeral number && TypeRelations.isNumber(type)) {
            return number.text();
        }
        MalformedValueException.unless(
                json instanceof Boolean && type == NativeType.BOOLEAN,
                TypeRelations.isNumber(type)
                        ? "it must be a number"
                        : type == NativeType.BOOLEAN ? "it must be true or false" : "it must be a string");
        return json.toString();
    }

    private void composite(Object json, Receiver receiver) {
        CqlType type = receiver.type();
        if (type instanceof CqlType.User || type instanceof CqlType.MapOf) {
            if (!(json instanceof Map<?, ?> object)) {
                throw new MalformedValueException("it must be an object");
            }
            members(object, receiver);
            return;
        }
        if (!(json instanceof List<?> elements)) {
            throw new MalformedValueException("it must be an array");
        }
        boolean isTuple = type instanceof CqlType.TupleOf;
        int size = type instanceof CqlType.VectorOf vector
                ? vector.dimension()
                : isTuple ? type.parts().size() : elements.size();
        if (size != elements.size()) {
            throw new MalformedValueException("it must have " + Prose.count(size, "element"));
        }
        for (int i = 0; i < size; i++) {
            KnownValue element = check(
                    elements.get(i), receiver.part("an element", type.parts().get(isTuple ? i : 0)));
            MalformedValueException.unless(
                    isTuple || !(type instanceof CqlType.VectorOf ? element.isAbsent() : element.isNull()),
                    "it cannot hold null");
        }
    }

    private void members(Map<?, ?> object, Receiver receiver) {
        if (receiver.type() instanceof CqlType.MapOf map) {
            object.forEach((key, value) -> {
                check(key, receiver.part("a key", map.key()));
                MalformedValueException.unless(
                        !check(value, receiver.part("a value", map.value())).isNull(), "it cannot hold null");
            });
            return;
        }
        Map<String, CqlType> fields = types.fields(receiver.type());
        byName(object).forEach((name, value) -> {
            if (!fields.containsKey(name)) {
                throw new MalformedValueException("the type has no field " + Identifiers.code(name));
            }
            check(value, types.field(receiver, new Name(name, name, span)));
        });
    }

    private RefusedException refuse(String message) {
        return new RefusedException(TypeRuleId.INVALID_JSON.error(span, message));
    }
}

package cqm.semantics.types;

import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.BOOLEAN;
import static cqm.schema.NativeType.COUNTER;
import static cqm.schema.NativeType.DATE;
import static cqm.schema.NativeType.DECIMAL;
import static cqm.schema.NativeType.DOUBLE;
import static cqm.schema.NativeType.DURATION;
import static cqm.schema.NativeType.FLOAT;
import static cqm.schema.NativeType.INET;
import static cqm.schema.NativeType.TIME;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.UUID;

import cqm.schema.CqlType;
import cqm.syntax.Expr;

/** Which types each kind of literal can be, before its content is looked at. */
final class Literals {
    private Literals() {}

    static boolean suit(Expr.Literal.Kind kind, CqlType type) {
        return switch (kind) {
            case STRING -> Types.isText(type) || type == INET || type == DATE || type == TIME || type == TIMESTAMP;
            case INTEGER ->
                Types.isNumber(type) || type == DATE || type == TIME || type == TIMESTAMP || type == DURATION;
            case FLOAT -> type == FLOAT || type == DOUBLE || type == DECIMAL;
            case BOOLEAN -> type == BOOLEAN;
            case UUID -> type == UUID || type == TIMEUUID;
            case BLOB -> type == BLOB;
            case DURATION -> type == DURATION;
            case NULL -> type != COUNTER;
        };
    }
}

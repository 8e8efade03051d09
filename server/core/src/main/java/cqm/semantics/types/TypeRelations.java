package cqm.semantics.types;

import static cqm.schema.NativeType.ASCII;
import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.COUNTER;
import static cqm.schema.NativeType.DECIMAL;
import static cqm.schema.NativeType.DOUBLE;
import static cqm.schema.NativeType.FLOAT;
import static cqm.schema.NativeType.INT;
import static cqm.schema.NativeType.SMALLINT;
import static cqm.schema.NativeType.TEXT;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.TINYINT;
import static cqm.schema.NativeType.VARINT;

import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeContents;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import java.util.List;
import java.util.Map;

/** Answers questions about CQL types, such as whether a value of one type can be given to another. */
public final class TypeRelations {
    public static final List<NativeType> NUMBERS =
            List.of(TINYINT, SMALLINT, INT, BIGINT, VARINT, FLOAT, DOUBLE, DECIMAL, COUNTER);

    private final Catalog catalog;

    public TypeRelations(Catalog catalog) {
        this.catalog = catalog;
    }

    public static boolean isText(CqlType type) {
        return type == TEXT || type == ASCII;
    }

    public static boolean isNumber(CqlType type) {
        return type instanceof NativeType && NUMBERS.contains(type);
    }

    /** Returns the size of the type's values in bytes, or -1 if the size varies. */
    public static int fixedSize(CqlType type) {
        if (!(type instanceof NativeType simple)) {
            return -1;
        }
        return switch (simple) {
            case BOOLEAN, TINYINT -> 1;
            case SMALLINT -> 2;
            case INT, FLOAT, DATE -> 4;
            case BIGINT, COUNTER, DOUBLE, TIME, TIMESTAMP -> 8;
            case UUID, TIMEUUID -> 16;
            default -> -1;
        };
    }

    /** Unfreezes the outermost collection or user type, which is how a user-defined function takes and returns it. */
    public static CqlType thaw(CqlType type) {
        if (type instanceof CqlType.ListOf list) {
            return new CqlType.ListOf(list.element(), true);
        } else if (type instanceof CqlType.SetOf set) {
            return new CqlType.SetOf(set.element(), true);
        } else if (type instanceof CqlType.MapOf map) {
            return new CqlType.MapOf(map.key(), map.value(), true);
        }
        return type instanceof CqlType.User user ? new CqlType.User(user.name(), true) : type;
    }

    /** Returns true if the type's definition is unknown, in which case every use of it is accepted. */
    public boolean isOpen(CqlType type) {
        return type instanceof CqlType.Unknown
                || type instanceof CqlType.Custom
                || (type instanceof CqlType.User user && catalog.find(UserType.class, user.name()) == null);
    }

    /** Returns the fields of a known user type, or an empty map for any other type. */
    public Map<String, CqlType> fields(CqlType type) {
        UserType definition = type instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null;
        return definition == null ? Map.of() : definition.fields();
    }

    /** Returns the receiver for a field of a known user type. Throws {@link RefusedException} if there is no such field. */
    public Receiver field(Receiver owner, Name field) {
        Map<String, CqlType> fields = fields(owner.type());
        CqlType type = field.isTemplated() ? CqlType.UNKNOWN : fields.get(field.value());
        if (type == null) {
            throw new RefusedException(TypeRuleId.UNKNOWN_FIELD
                    .error(
                            field.span(),
                            owner.describeType() + ", which has no field " + Identifiers.code(field.value()) + ".")
                    .withHelp("Its fields are "
                            + Prose.and(fields.keySet().stream()
                                    .map(Identifiers::code)
                                    .toList()) + ".")
                    .suggesting(field, fields.keySet()));
        }
        return Receiver.called(field.value(), type.freeze(), owner);
    }

    public boolean holdsDuration(CqlType type) {
        return new TypeContents(catalog).hasDuration(type);
    }

    /**
     * Returns how well a value of one type fits a receiver of another. A frozen value also fits a non-frozen receiver.
     */
    public TypeFit fit(CqlType given, CqlType receiver) {
        return strictFit(given, given.isMultiCell() ? receiver : receiver.freeze());
    }

    public TypeFit strictFit(CqlType given, CqlType receiver) {
        if (given instanceof NativeType && given == receiver) {
            return TypeFit.EXACT;
        }
        if (!reads(receiver, given, false, 0)) {
            return TypeFit.NONE;
        }
        return given.cql().equals(receiver.cql()) ? TypeFit.EXACT : TypeFit.LOOSE;
    }

    /** True if the receiver can read the given type's bytes and, if {@code inOrder}, sorts them in the same way. */
    private boolean reads(CqlType receiver, CqlType given, boolean inOrder, int depth) {
        if (receiver == given || isOpen(receiver) || isOpen(given) || depth > 16) {
            return true;
        }
        if (receiver instanceof NativeType simple) {
            return inOrder
                    ? (simple == BLOB && isText(given)) || (simple == TEXT && given == ASCII)
                    : readsBytes(simple, given);
        }
        if (receiver instanceof CqlType.VectorOf) {
            return receiver.equals(given);
        }
        // A user type is stored as the tuple of its fields.
        boolean sameKind = receiver.getClass() == given.getClass()
                || (receiver instanceof CqlType.TupleOf && given instanceof CqlType.User);
        if (!sameKind || (receiver.isMultiCell() != given.isMultiCell() && !(receiver instanceof CqlType.TupleOf))) {
            return false;
        }
        if (receiver instanceof CqlType.User a
                && given instanceof CqlType.User b
                && a.name().mayBe(b.name())) {
            return true;
        }
        List<CqlType> wanted = components(receiver);
        List<CqlType> present = components(given);
        for (int i = 0; i < present.size(); i++) {
            boolean sorted = inOrder
                    || receiver.isMultiCell()
                    || receiver instanceof CqlType.User
                    || receiver instanceof CqlType.SetOf
                    || (receiver instanceof CqlType.MapOf && i == 0);
            if (i >= wanted.size() || !reads(wanted.get(i), present.get(i), sorted, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    /** Returns a user type's field types, or any other type's parts. */
    public List<CqlType> components(CqlType type) {
        return type instanceof CqlType.User
                ? fields(type).values().stream().map(CqlType::freeze).toList()
                : type.parts();
    }

    private static boolean readsBytes(NativeType receiver, CqlType given) {
        return switch (receiver) {
            case BLOB -> true;
            case TEXT -> given == ASCII;
            case BIGINT -> given == TIMESTAMP;
            case TIMESTAMP, TIME -> given == BIGINT;
            case DATE -> given == INT;
            case VARINT -> given == INT || given == BIGINT || given == TIMESTAMP;
            case UUID -> given == TIMEUUID;
            default -> false;
        };
    }
}

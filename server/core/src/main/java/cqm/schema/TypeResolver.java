package cqm.schema;

import cqm.syntax.names.Name;
import cqm.syntax.tree.TypeRef;
import java.util.List;

/**
 * Converts a type in the syntax tree to a {@link CqlType}. It reports no errors: a malformed type becomes
 * {@link CqlType#UNKNOWN}.
 */
public final class TypeResolver {
    private TypeResolver() {}

    /** Any name that is not built in is taken for a user type, of {@code keyspace} unless it names another. */
    public static CqlType of(TypeRef written, String keyspace) {
        if (written instanceof TypeRef.Custom custom) {
            return TypeClasses.typeOf(custom.className());
        }
        if (!(written instanceof TypeRef.Named named)) {
            return CqlType.UNKNOWN;
        }
        Name name = named.name().name();
        String builtIn = named.name().keyspace() == null && !name.isQuoted() ? name.value() : "";
        if (name.isTemplated()) {
            return CqlType.UNKNOWN;
        }
        if (named.arguments().isEmpty()) {
            NativeType type = NativeType.named(builtIn);
            return type != null ? type : new CqlType.User(ObjectName.of(named.name(), keyspace), true);
        }
        List<CqlType> parts =
                named.arguments().stream().map(part -> of(part, keyspace)).toList();
        return switch (builtIn.equals("tuple") ? builtIn : builtIn + parts.size()) {
            case "frozen1" -> parts.get(0).freeze();
            case "list1" -> new CqlType.ListOf(parts.get(0), true);
            case "set1" -> new CqlType.SetOf(parts.get(0), true);
            case "map2" -> new CqlType.MapOf(parts.get(0), parts.get(1), true);
            case "tuple" ->
                new CqlType.TupleOf(parts.stream().map(CqlType::freeze).toList());
            case "vector2" ->
                named.arguments().get(1) instanceof TypeRef.Dimension size
                                && size.digits().length() < 10
                        ? new CqlType.VectorOf(parts.get(0).freeze(), Integer.parseInt(size.digits()))
                        : CqlType.UNKNOWN;
            default -> CqlType.UNKNOWN;
        };
    }
}

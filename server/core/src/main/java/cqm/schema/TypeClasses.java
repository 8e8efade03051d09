package cqm.schema;

import cqm.syntax.names.Placeholders;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The Java classes behind Cassandra's types, which a definition may name in quotes. */
public final class TypeClasses {
    private static final String HOME = "org.apache.cassandra.db.marshal.";

    private static final Map<String, NativeType> NATIVE = Arrays.stream("""
            Ascii=ascii Long=bigint Bytes=blob Boolean=boolean CounterColumn=counter SimpleDate=date Decimal=decimal
            Double=double Duration=duration Float=float InetAddress=inet Int32=int Short=smallint UTF8=text Time=time
            Timestamp=timestamp TimeUUID=timeuuid Byte=tinyint UUID=uuid Integer=varint Date=timestamp""".split("\\s+"))
            .map(pair -> pair.split("="))
            .collect(Collectors.toMap(
                    pair -> pair[0] + "Type", pair -> NativeType.valueOf(pair[1].toUpperCase(Locale.ROOT))));

    private static final Set<String> PLAIN = Set.of("EmptyType", "LexicalUUIDType", "LegacyTimeUUIDType");

    private static final Set<String> WITH_ARGUMENTS = Set.of(
            "CompositeType",
            "DynamicCompositeType",
            "FrozenType",
            "ListType",
            "MapType",
            "PartitionerDefinedOrder",
            "ReversedType",
            "SetType",
            "TupleType",
            "UserType",
            "VectorType");

    private TypeClasses() {}

    /** The native type that the class is, or else a custom type. */
    static CqlType typeOf(String className) {
        NativeType type = className.isBlank() ? NativeType.BLOB : NATIVE.get(simple(className));
        return type != null ? type : new CqlType.Custom(className);
    }

    /** True if Cassandra has the outermost class, and it is given arguments if it needs them. */
    public static boolean isBuiltIn(String className) {
        int bracket = className.indexOf('(');
        String name = simple(bracket < 0 ? className : className.substring(0, bracket));
        return className.isBlank()
                || NATIVE.containsKey(name)
                || PLAIN.contains(name)
                || (WITH_ARGUMENTS.contains(name)
                        && (bracket > 0 || name.contains("Composite") || name.startsWith("Tuple")));
    }

    /** True for a third-party class, or a name with a placeholder. cqm knows nothing about such a class. */
    public static boolean isPlugIn(String className) {
        return (className.contains(".") && !className.startsWith("org.apache.cassandra."))
                || Placeholders.occurIn(className);
    }

    private static String simple(String className) {
        String name = className.strip();
        return name.startsWith(HOME) ? name.substring(HOME.length()) : name;
    }
}

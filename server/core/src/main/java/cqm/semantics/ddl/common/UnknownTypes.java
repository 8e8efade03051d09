package cqm.semantics.ddl.common;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.text.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the names of user types, and decides whether an unknown one is a mistake or may be defined elsewhere. */
public final class UnknownTypes {
    /** Maps type names from other databases and programming languages to the matching CQL type. */
    private static final Map<String, String> HABITS = Arrays.stream("""
            integer=int int4=int int32=int mediumint=int serial=int long=bigint int8=bigint int64=bigint
            bigserial=bigint short=smallint int2=smallint byte=tinyint string=text str=text char=text character=text
            nchar=text nvarchar=text varchar2=text clob=text longtext=text mediumtext=text tinytext=text jsonb=text
            datetime=timestamp datetime2=timestamp timestamptz=timestamp bool=boolean bit=boolean real=float
            float4=float float32=float float8=double float64=double numeric=decimal number=decimal
            bigdecimal=decimal biginteger=varint binary=blob varbinary=blob bytea=blob bytes=blob longblob=blob
            guid=uuid uniqueidentifier=uuid interval=duration enum=text json=text""".split("\\s+"))
            .map(pair -> pair.split("="))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    private static final List<String> NATIVE = Stream.concat(
                    Arrays.stream(NativeType.values()).map(NativeType::cql), Stream.of("varchar"))
            .toList();

    /** Names reserved for future CQL types. Cassandra compares them as written, so only lower case is refused. */
    private static final Set<String> RESERVED =
            Set.of("byte", "complex", "enum", "date", "interval", "macaddr", "bitstring");

    /** Keywords that cannot name a type, although they are allowed as other names. */
    private static final Set<String> KEYWORDS =
            Set.of("cast", "count", "distinct", "json", "maxwritetime", "ttl", "writetime");

    private UnknownTypes() {}

    static boolean isReserved(Name name) {
        return !name.isQuoted()
                && (RESERVED.contains(name.written())
                        || KEYWORDS.contains(name.value())
                        || NativeType.named(name.value()) != null);
    }

    public static void requireFree(Name name) {
        if (isReserved(name)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_NAME,
                    name.span(),
                    "`" + name.written() + "` is reserved, and cannot name a user type.",
                    "Choose another name, or write it in double quotes everywhere.");
        }
    }

    /**
     * Returns the finding for a user type that cannot be used here, or null if it can.
     *
     * @param example a sample use, if the name is that of a built-in type that takes arguments
     */
    static @Nullable Finding missing(
            QualifiedName written, String keyspace, boolean frozen, @Nullable String example, Catalog catalog) {
        ObjectName name = ObjectName.of(written, keyspace);
        if (!name.mayBeIn(keyspace)) {
            return DdlRuleId.INVALID_TYPE
                    .error(
                            written.span(),
                            "A user type can be used only in its own keyspace, and this statement is in "
                                    + Identifiers.code(keyspace) + ".")
                    .withHelp("Create the type in that keyspace too.");
        }
        UserType found = catalog.find(UserType.class, name);
        Catalog.Past past = catalog.past(UserType.class, found == null ? name : found.name());
        if (found != null && (!found.isLent() || past == Catalog.Past.NOTHING)) {
            return null;
        }
        Name typed = written.name();
        if (found == null && past != Catalog.Past.DROPPED && written.keyspace() == null && !typed.isQuoted()) {
            Finding unknown = unknown(written, frozen);
            if (example != null) {
                return unknown.withHelp("It takes types in angle brackets: `" + example + "`.");
            }
            if (!unknown.fixes().isEmpty()
                    && catalog.all(UserType.class).stream().noneMatch(type -> isNear(typed, type))) {
                return unknown;
            }
        }
        Finding general = ObjectKind.TYPE.missing(ObjectKind.within(keyspace, written, catalog), catalog);
        return !general.isError()
                        || found != null
                        || past == Catalog.Past.DROPPED
                        || typesAreInView(name.keyspace(), catalog)
                ? general
                : CommonRuleId.SCHEMA_NOT_IN_VIEW.info(
                        written.span(),
                        "Type " + NameValidator.code(typed)
                                + " is not defined in any file in view, so its uses are not checked.");
    }

    /**
     * Builds the error for an unknown type. It suggests a similar native type, except inside {@code frozen}, where none
     * is allowed.
     */
    static Finding unknown(QualifiedName written, boolean frozen) {
        String typed = written.name().value();
        Finding unknown =
                CommonRuleId.UNKNOWN_TYPE.error(written.span(), "There is no type " + Identifiers.code(typed) + ".");
        String meant = frozen ? null : HABITS.getOrDefault(typed, Spelling.closest(typed, NATIVE));
        return meant == null ? unknown : unknown.suggesting(written.span(), meant);
    }

    private static boolean isNear(Name typed, UserType type) {
        return Spelling.closest(typed.value(), List.of(type.name().name())) != null;
    }

    /**
     * Returns true if the project defines the keyspace or one of its types. Defining tables is not enough, because
     * types are often kept in a separate file.
     */
    private static boolean typesAreInView(String keyspace, Catalog catalog) {
        return (!keyspace.isEmpty() && catalog.find(Keyspace.class, ObjectName.ofKeyspace(keyspace)) != null)
                || catalog.all(UserType.class).stream()
                        .anyMatch(type -> type.name().mayBeIn(keyspace));
    }
}

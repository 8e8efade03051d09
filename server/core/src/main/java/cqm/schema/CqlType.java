package cqm.schema;

import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.stream.Collectors;

/** A CQL data type. Everything inside a frozen type, a tuple or a vector is frozen too. */
public sealed interface CqlType
        permits NativeType,
                CqlType.ListOf,
                CqlType.SetOf,
                CqlType.MapOf,
                CqlType.TupleOf,
                CqlType.VectorOf,
                CqlType.User,
                CqlType.Custom,
                CqlType.Unknown {
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else makes an Unknown, so it never loads first.
    CqlType UNKNOWN = new Unknown();

    /** The type as CQL text. A user type is written without its keyspace. */
    String cql();

    /**
     * True for a collection or user type that is not frozen, which Cassandra stores as one cell per element or field.
     */
    default boolean isMultiCell() {
        return false;
    }

    default CqlType freeze() {
        return this;
    }

    /**
     * The type arguments, such as a map's key and value types. A user type has none: its fields are in the
     * {@link Catalog}.
     */
    default List<CqlType> parts() {
        return List.of();
    }

    default boolean isCollection() {
        return this instanceof ListOf || this instanceof SetOf || this instanceof MapOf;
    }

    record ListOf(CqlType element, boolean isMultiCell) implements CqlType {
        @Override
        public String cql() {
            return spell("list", this);
        }

        @Override
        public CqlType freeze() {
            return new ListOf(element.freeze(), false);
        }

        @Override
        public List<CqlType> parts() {
            return List.of(element);
        }
    }

    record SetOf(CqlType element, boolean isMultiCell) implements CqlType {
        @Override
        public String cql() {
            return spell("set", this);
        }

        @Override
        public CqlType freeze() {
            return new SetOf(element.freeze(), false);
        }

        @Override
        public List<CqlType> parts() {
            return List.of(element);
        }
    }

    record MapOf(CqlType key, CqlType value, boolean isMultiCell) implements CqlType {
        @Override
        public String cql() {
            return spell("map", this);
        }

        @Override
        public CqlType freeze() {
            return new MapOf(key.freeze(), value.freeze(), false);
        }

        @Override
        public List<CqlType> parts() {
            return List.of(key, value);
        }
    }

    record TupleOf(List<CqlType> parts) implements CqlType {
        @Override
        public String cql() {
            return "tuple<" + list(parts) + ">";
        }
    }

    record VectorOf(CqlType element, int dimension) implements CqlType {
        @Override
        public String cql() {
            return "vector<" + element.cql() + ", " + dimension + ">";
        }

        @Override
        public List<CqlType> parts() {
            return List.of(element);
        }
    }

    record User(ObjectName name, boolean isMultiCell) implements CqlType {
        @Override
        public String cql() {
            String plain = Identifiers.quote(name.name());
            // Unquoted, a user type called "date" would be read as the native type.
            String spelled = NativeType.named(plain) == null ? plain : '"' + plain + '"';
            return isMultiCell ? spelled : "frozen<" + spelled + ">";
        }

        @Override
        public CqlType freeze() {
            return new User(name, false);
        }
    }

    record Custom(String className) implements CqlType {
        @Override
        public String cql() {
            return Identifiers.string(className);
        }
    }

    /** A type that is templated, mistyped or missing. Every value fits it. */
    final class Unknown implements CqlType {
        private Unknown() {}

        @Override
        public String cql() {
            return "?";
        }
    }

    private static String spell(String kind, CqlType collection) {
        String plain = kind + "<" + list(collection.parts()) + ">";
        return collection.isMultiCell() ? plain : "frozen<" + plain + ">";
    }

    private static String list(List<CqlType> types) {
        return types.stream().map(CqlType::cql).collect(Collectors.joining(", "));
    }
}

package cqm.ide.symbol;

import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.functions.NativeFunction;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import org.jspecify.annotations.Nullable;

/** Something that a name can refer to, such as a table, a column, an entity or a query. */
public sealed interface Symbol {
    String name();

    /** Where it is defined; null for what is built in. */
    @Nullable
    Origin origin();

    /** Equal for all versions of one thing, such as a table before and after an {@code ALTER}. */
    default Identity identity() {
        return new Identity(getClass(), origin(), name());
    }

    record Identity(Class<?> kind, @Nullable Origin anchor, String name) {}

    record OfTable(Table table) implements Symbol {
        @Override
        public String name() {
            return table.name().name();
        }

        @Override
        public @Nullable Origin origin() {
            return table.origin();
        }
    }

    /** A column of a table. A view's column has the same identity as the column of its base table. */
    record OfColumn(Table table, Column column) implements Symbol {
        @Override
        public String name() {
            return column.name();
        }

        @Override
        public @Nullable Origin origin() {
            return column.origin() == null ? table.origin() : column.origin();
        }

        /** Derived columns all have their member's origin, so they are identified by their table's origin instead. */
        @Override
        public Identity identity() {
            Origin origin = origin();
            if (origin == null) {
                return new Identity(OfColumn.class, null, table.name() + name());
            }
            return new Identity(
                    OfColumn.class, origin.segment().statement() instanceof Ddl ? origin : table.origin(), name());
        }
    }

    record OfUserType(UserType type) implements Symbol {
        @Override
        public String name() {
            return type.name().name();
        }

        @Override
        public @Nullable Origin origin() {
            return type.origin();
        }
    }

    record OfField(UserType type, String name, CqlType fieldType) implements Symbol {
        /** Returns where the field is defined or, if an {@code ALTER} added it, where its type is defined. */
        @Override
        public @Nullable Origin origin() {
            Origin origin = type.origin();
            if (origin != null && origin.segment().statement() instanceof Ddl.CreateType create) {
                for (Ddl.ColumnDefinition field : create.fields()) {
                    if (field.name().value().equals(name)) {
                        return new Origin(origin.segment(), field.name().span());
                    }
                }
            }
            return origin;
        }
    }

    /** A keyspace, an index, or the user's functions of one name. */
    record OfObject(SchemaObject object) implements Symbol {
        @Override
        public String name() {
            return object.name().name();
        }

        @Override
        public @Nullable Origin origin() {
            return object.origin();
        }
    }

    record OfFunction(NativeFunction function) implements Symbol {
        @Override
        public String name() {
            return function.name();
        }

        @Override
        public @Nullable Origin origin() {
            return null;
        }
    }

    record OfEntity(EntityType type) implements Symbol {
        @Override
        public String name() {
            return type.name();
        }

        @Override
        public @Nullable Origin origin() {
            return type.origin();
        }
    }

    record OfMember(Member member) implements Symbol {
        @Override
        public String name() {
            return member.name();
        }

        @Override
        public @Nullable Origin origin() {
            return member.origin();
        }
    }

    record OfQuery(ModelQuery query) implements Symbol {
        @Override
        public String name() {
            return query.name();
        }

        @Override
        public Origin origin() {
            return query.origin();
        }
    }

    record OfWrite(ModelWrite write) implements Symbol {
        @Override
        public String name() {
            return write.name();
        }

        @Override
        public Origin origin() {
            return write.origin();
        }
    }
}

package cqm.ide.symbol;

import cqm.model.Query;
import cqm.model.Write;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.types.NativeFunction;
import cqm.syntax.Origin;
import org.jspecify.annotations.Nullable;

/** Something that a name can stand for. */
public sealed interface Symbol {
    /** Where it is defined; null for what is built in. */
    @Nullable
    Origin origin();

    record OfTable(Table table) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return table.origin();
        }
    }

    record OfColumn(Table table, Column column) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return column.origin();
        }
    }

    record OfUserType(UserType type) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return type.origin();
        }
    }

    record OfFunction(NativeFunction function) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return null;
        }
    }

    record OfEntity(EntityType type) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return type.origin();
        }
    }

    record OfMember(Member member) implements Symbol {
        @Override
        public @Nullable Origin origin() {
            return member.origin();
        }
    }

    record OfQuery(Query query) implements Symbol {
        @Override
        public Origin origin() {
            return query.origin();
        }
    }

    record OfWrite(Write write) implements Symbol {
        @Override
        public Origin origin() {
            return write.origin();
        }
    }
}

package cqm.syntax.tree;

import cqm.syntax.names.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax tree of the action in an {@code ALTER TABLE} or {@code ALTER TYPE}, such as adding a column. */
public sealed interface Alteration {
    record Add(List<Ddl.ColumnDefinition> columns, boolean ifNotExists) implements Alteration {}

    record Remove(List<Name> columns, boolean ifExists) implements Alteration {}

    record Rename(List<Pair> pairs, boolean ifExists) implements Alteration {
        public record Pair(Name from, Name to) {}
    }

    record Retype(Name column, TypeRef type) implements Alteration {}

    /** A null mask is {@code DROP MASKED}. */
    record Remask(Name column, Ddl.@Nullable Mask mask, boolean ifExists) implements Alteration {}

    record SetOptions(List<Ddl.Option> options) implements Alteration {}

    record DropCompactStorage() implements Alteration {}
}

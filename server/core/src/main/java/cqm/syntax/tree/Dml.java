package cqm.syntax.tree;

import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax trees of the statements that read or write rows. */
public sealed interface Dml extends Statement {
    /** A statement on one table. */
    sealed interface OnTable extends Dml {
        QualifiedName table();

        default List<Relation> where() {
            return List.of();
        }
    }

    sealed interface Modification extends OnTable {
        Using using();

        Conditions conditions();
    }

    /**
     * A query.
     *
     * @param selectors empty for {@code *}
     * @param selection the span of the selectors, or of the {@code *}
     */
    record Select(
            boolean json,
            boolean distinct,
            List<Selector> selectors,
            Span selection,
            QualifiedName table,
            List<Relation> where,
            List<Expr> groupBy,
            List<Ordering> orderBy,
            @Nullable Expr perPartitionLimit,
            @Nullable Expr limit,
            @Nullable Span allowFiltering,
            Span span)
            implements OnTable {}

    /** An {@code INSERT}. In {@code INSERT ... JSON}, {@code columns} and {@code values} are empty. */
    record Insert(
            QualifiedName table,
            List<Name> columns,
            List<Expr> values,
            @Nullable Expr json,
            Conditions conditions,
            Using using,
            Span span)
            implements Modification {}

    record Update(
            QualifiedName table,
            Using using,
            List<Assignment> assignments,
            List<Relation> where,
            Conditions conditions,
            Span span)
            implements Modification {}

    /** A {@code DELETE}. If {@code subjects} is empty, it deletes whole rows. */
    record Delete(
            List<ColumnReference.Single> subjects,
            QualifiedName table,
            Using using,
            List<Relation> where,
            Conditions conditions,
            Span span)
            implements Modification {}

    record Batch(Kind kind, Using using, List<Modification> statements, Span span) implements Dml {
        public enum Kind {
            LOGGED,
            UNLOGGED,
            COUNTER
        }
    }

    record Truncate(QualifiedName table, Span span) implements OnTable {}

    record Selector(Expr value, @Nullable Name alias) {}

    /** {@code nearestTo} is the vector after {@code ANN OF}. */
    record Ordering(Name column, @Nullable Expr nearestTo, boolean descending, Span span) {}

    /** The {@code USING} clause. If a TTL or timestamp is given twice, the last one counts, as in Cassandra. */
    record Using(@Nullable Expr ttl, @Nullable Expr timestamp) {
        public static final Using NOTHING = new Using(null, null);
    }

    /** The {@code IF} clause. With a span and no relations it is {@code IF EXISTS}, or {@code IF NOT EXISTS}. */
    record Conditions(List<Relation> relations, @Nullable Span span) {
        public static final Conditions NONE = new Conditions(List.of(), null);

        public boolean isPresent() {
            return span != null;
        }
    }

    /** {@code c += v} and {@code c = c + v} are both {@code ADD}; {@code c = v + c} is {@code PREPEND}. {@code operand} is the second {@code c}. */
    record Assignment(
            ColumnReference.Single subject,
            Kind kind,
            @Nullable Name operand,
            Expr value,
            Span span) {
        public enum Kind {
            SET,
            ADD,
            SUBTRACT,
            PREPEND
        }
    }

    /** Returns the statements of a batch, or just this statement if it is not a batch. */
    default List<? extends OnTable> parts() {
        return this instanceof Batch batch ? batch.statements() : List.of((OnTable) this);
    }
}

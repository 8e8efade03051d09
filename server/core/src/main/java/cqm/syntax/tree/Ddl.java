package cqm.syntax.tree;

import cqm.syntax.facts.Annotations;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax trees of the statements that change the schema. */
public sealed interface Ddl extends Statement {
    /** The object that the statement creates, changes or drops. For {@code CREATE INDEX}, this is the table. */
    QualifiedName subject();

    /** The table that the statement alters, or builds an index or a view on; null if there is none. */
    default @Nullable QualifiedName base() {
        if (this instanceof CreateView view) {
            return view.select().table();
        }
        return this instanceof CreateIndex || this instanceof AlterTable ? subject() : null;
    }

    sealed interface Creation extends Ddl {
        boolean ifNotExists();
    }

    record CreateKeyspace(Name name, boolean ifNotExists, List<Option> options, Span span) implements Creation {
        @Override
        public QualifiedName subject() {
            return new QualifiedName(null, name);
        }
    }

    record AlterKeyspace(Name name, boolean ifExists, List<Option> options, Span span) implements Ddl {
        @Override
        public QualifiedName subject() {
            return new QualifiedName(null, name);
        }
    }

    /**
     * A new table.
     *
     * @param keys every {@code PRIMARY KEY}, whether on a column or after them; a valid table has one
     * @param body from the opening bracket to the closing one
     */
    record CreateTable(
            QualifiedName name,
            boolean ifNotExists,
            List<ColumnDefinition> columns,
            List<PrimaryKey> keys,
            Span body,
            Properties properties,
            Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    record AlterTable(QualifiedName name, boolean ifExists, Alteration alteration, Span span) implements Ddl {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    /** A new materialized view. Its {@code select} has only selectors, a table and conditions. */
    record CreateView(
            QualifiedName name,
            boolean ifNotExists,
            Dml.Select select,
            PrimaryKey key,
            Properties properties,
            Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    record AlterView(QualifiedName name, boolean ifExists, List<Option> options, Span span) implements Ddl {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    /** A new user type. Its fields are never static or masked. */
    record CreateType(QualifiedName name, boolean ifNotExists, List<ColumnDefinition> fields, Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    /** The alteration adds one field, renames fields or changes a field's type. */
    record AlterType(QualifiedName name, boolean ifExists, Alteration alteration, Span span) implements Ddl {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    record CreateIndex(
            @Nullable Name name,
            boolean custom,
            boolean ifNotExists,
            QualifiedName table,
            List<IndexTarget> targets,
            Expr.@Nullable Literal using,
            List<Option> options,
            Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return table;
        }
    }

    record CreateFunction(
            QualifiedName name,
            boolean orReplace,
            boolean ifNotExists,
            List<Parameter> parameters,
            boolean calledOnNull,
            TypeRef returns,
            Name language,
            Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    record CreateAggregate(
            QualifiedName name,
            boolean orReplace,
            boolean ifNotExists,
            List<TypeRef> parameters,
            Name stateFunction,
            TypeRef stateType,
            @Nullable Name finalFunction,
            @Nullable Expr initialState,
            Span span)
            implements Creation {
        @Override
        public QualifiedName subject() {
            return name;
        }
    }

    /** {@code signature} is null where a function or aggregate is named without brackets, and for other kinds. */
    record Drop(
            Kind kind,
            QualifiedName name,
            boolean ifExists,
            @Nullable List<TypeRef> signature,
            Span span) implements Ddl {
        @Override
        public QualifiedName subject() {
            return name;
        }

        public enum Kind {
            KEYSPACE,
            TABLE,
            VIEW,
            TYPE,
            INDEX,
            FUNCTION,
            AGGREGATE
        }
    }

    record ColumnDefinition(
            Name name,
            TypeRef type,
            boolean isStatic,
            @Nullable Mask mask,
            Annotations notes,
            Span span) {}

    /** {@code function} is null for {@code MASKED WITH DEFAULT}. */
    record Mask(@Nullable QualifiedName function, List<Expr> arguments, Span span) {}

    /** A primary key. If it is declared on a column, the span covers just the words {@code PRIMARY KEY}. */
    record PrimaryKey(List<Name> partition, List<Name> clustering, boolean onColumn, Span span) {}

    /** What follows {@code WITH} on a new table or view. */
    record Properties(
            List<Option> options,
            List<Order> clusteringOrder,
            @Nullable Span compactStorage) {
        public static final Properties NONE = new Properties(List.of(), List.of(), null);
    }

    /** The value is a literal, a hole, a map, or empty braces. */
    record Option(Name name, Expr value, Span span) {}

    record Order(Name column, boolean descending, Span span) {}

    record Parameter(Name name, TypeRef type) {}

    record IndexTarget(Name column, Kind kind, Span span) {
        public enum Kind {
            /** The bare column. */
            PLAIN,
            VALUES,
            KEYS,
            ENTRIES,
            FULL
        }
    }
}

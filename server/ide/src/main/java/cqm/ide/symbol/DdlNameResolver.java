package cqm.ide.symbol;

import cqm.context.RuleContext;
import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.schema.Catalog;
import cqm.schema.IndexName;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the names in DDL. What a statement defines is looked up in the schema just after it. */
final class DdlNameResolver {
    private final SchemaNameResolver names;
    private final Catalog before;
    private final Catalog after;
    private final Segment segment;

    DdlNameResolver(SchemaNameResolver names, RuleContext context, Catalog after) {
        this.names = names;
        this.before = context.catalog();
        this.after = after;
        this.segment = context.segment();
    }

    void statement(Ddl statement) {
        names.keyspace(statement.subject().keyspace());
        names.typesAreIn(before.resolve(statement.subject()).keyspace());
        if (statement instanceof Ddl.CreateTable create) {
            Table table = table(create.name(), after);
            definitions(create.columns(), table);
            create.keys().stream().filter(key -> !key.onColumn()).forEach(key -> key(key, table));
            create.properties().clusteringOrder().forEach(order -> names.column(order.column(), table));
        } else if (statement instanceof Ddl.CreateView create) {
            Table view = table(create.name(), after);
            DmlNameResolver.resolve(create.select(), names);
            key(create.key(), view);
            create.properties().clusteringOrder().forEach(order -> names.column(order.column(), view));
        } else if (statement instanceof Ddl.AlterTable alter) {
            alteration(alter.alteration(), before.table(alter.name()), table(alter.name(), after));
        } else if (statement instanceof Ddl.CreateIndex create) {
            Table table = table(create.table(), after);
            localKey().forEach(column -> names.column(column, table));
            create.targets().forEach(target -> names.column(target.column(), table));
            if (create.name() != null) {
                names.object(IndexName.class, new QualifiedName(create.table().keyspace(), create.name()), after);
            }
        } else if (statement instanceof Ddl.CreateKeyspace || statement instanceof Ddl.AlterKeyspace) {
            names.keyspace(statement.subject().name(), after);
        } else if (statement instanceof Ddl.CreateType create) {
            fields(create.fields(), names.userType(create.name(), after));
        } else if (statement instanceof Ddl.AlterType alter) {
            alteration(alter);
        } else if (statement instanceof Ddl.CreateFunction create) {
            create.parameters().forEach(parameter -> names.type(parameter.type()));
            names.type(create.returns());
            names.object(UserFunctions.class, create.name(), after);
        } else if (statement instanceof Ddl.CreateAggregate create) {
            create.parameters().forEach(names::type);
            names.object(UserFunctions.class, create.name(), after);
            Stream.concat(Stream.of(create.stateFunction()), Stream.ofNullable(create.finalFunction()))
                    .forEach(function -> names.object(
                            UserFunctions.class, new QualifiedName(create.name().keyspace(), function), before));
            new DmlNameResolver(names, null).value(create.initialState(), names.type(create.stateType()));
        } else if (statement instanceof Ddl.AlterView alter) {
            table(alter.name(), after);
        } else if (statement instanceof Ddl.Drop drop) {
            switch (drop.kind()) {
                case TABLE, VIEW -> table(drop.name(), before);
                case TYPE -> names.userType(drop.name(), before);
                case KEYSPACE -> names.keyspace(drop.name().name());
                case INDEX -> names.object(IndexName.class, drop.name(), before);
                case FUNCTION, AGGREGATE -> names.object(UserFunctions.class, drop.name(), before);
            }
            Objects.requireNonNullElse(drop.signature(), List.<TypeRef>of()).forEach(names::type);
        }
    }

    /** Returns the {@code (a, b)} of ScyllaDB's {@code CREATE INDEX ON t ((a, b), c)}, which the syntax tree omits. */
    private Stream<Name> localKey() {
        return segment.constructs().stream()
                .filter(use -> use.construct() == ForeignSyntax.LOCAL_INDEX)
                .flatMap(use -> TokenSummary.of(segment).words().stream()
                        .filter(word -> word.isName()
                                && use.span().start() < word.span().start()
                                && word.span().end() < use.span().end()))
                .map(Word::name);
    }

    private void alteration(Alteration alteration, @Nullable Table old, @Nullable Table altered) {
        if (alteration instanceof Alteration.Add add) {
            definitions(add.columns(), altered);
        } else if (alteration instanceof Alteration.Remove remove) {
            remove.columns().forEach(column -> names.column(column, old));
        } else if (alteration instanceof Alteration.Remask remask) {
            names.column(remask.column(), old);
            mask(remask.mask());
        } else if (alteration instanceof Alteration.Retype retype) {
            names.column(retype.column(), old);
            names.type(retype.type());
        } else if (alteration instanceof Alteration.Rename rename) {
            for (Alteration.Rename.Pair pair : rename.pairs()) {
                names.column(pair.from(), old);
                names.column(pair.to(), altered);
            }
        }
    }

    private void alteration(Ddl.AlterType alter) {
        UserType altered = names.userType(alter.name(), after);
        if (alter.alteration() instanceof Alteration.Add add) {
            fields(add.columns(), altered);
        } else if (alter.alteration() instanceof Alteration.Rename rename) {
            for (Alteration.Rename.Pair pair : rename.pairs()) {
                names.field(pair.from(), before.find(UserType.class, before.resolve(alter.name())));
                names.field(pair.to(), altered);
            }
        }
    }

    private void fields(List<Ddl.ColumnDefinition> fields, @Nullable UserType type) {
        for (Ddl.ColumnDefinition field : fields) {
            names.field(field.name(), type);
            names.type(field.type());
        }
    }

    private void mask(Ddl.@Nullable Mask mask) {
        if (mask != null && mask.function() != null) {
            names.function(mask.function());
        }
    }

    private void definitions(List<Ddl.ColumnDefinition> columns, @Nullable Table table) {
        for (Ddl.ColumnDefinition column : columns) {
            names.column(column.name(), table);
            names.type(column.type());
            mask(column.mask());
        }
    }

    private void key(Ddl.PrimaryKey key, @Nullable Table table) {
        Stream.concat(key.partition().stream(), key.clustering().stream())
                .forEach(column -> names.column(column, table));
    }

    private @Nullable Table table(QualifiedName name, Catalog in) {
        Table table = in.find(Table.class, before.resolve(name));
        if (table != null) {
            names.add(name.name(), new Symbol.OfTable(table));
        }
        return table;
    }
}

package cqm.context;

import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteStep;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Helps rules to look up a model's queries and tables. */
public final class ModelLookup {
    private ModelLookup() {}

    /** The type that the statement declares, if it does. */
    public static @Nullable EntityType type(RuleContext context) {
        Segment segment = context.segment();
        return context.statement() instanceof Declaration.Type
                ? context.findInModel(model -> model.type(segment))
                : null;
    }

    public static @Nullable EntityType type(RuleContext context, String name) {
        return context.findInModel(model -> model.type(name));
    }

    /** The model's table of this name, with the queries that read it; null if no query has such a table. */
    public static @Nullable QueryTable home(RuleContext context, String table) {
        return context.findInModel(model -> model.home(table));
    }

    public static List<QueryTable> homesWith(RuleContext context, EntityType type) {
        return context.fromModel(model -> model.homesWith(type));
    }

    /** True if the rules can see this model from the statement. A {@code .cql} file sees no model, even one beside it. */
    public static boolean isInModel(Segment statement, RuleContext context) {
        return statement.file().language() == Language.CQM
                && statement.file().folder().equals(context.segment().file().folder());
    }

    /** The statements that a write expands to; none if it has a fault. */
    public static List<WriteStep> steps(RuleContext context, ModelWrite write) {
        List<QueryTable> homes = Stream.ofNullable(write.bound())
                .flatMap(bound -> bound.changes().stream())
                .flatMap(change -> homesWith(context, change.type()).stream())
                .distinct()
                .toList();
        return write.steps(QueryTable.layouts(homes, context.finalCatalog()));
    }

    /** Returns the tables that have rows for instances of the type. */
    public static List<TableLayout> tablesOf(RuleContext context, EntityType type) {
        return QueryTable.layouts(context.fromModel(model -> model.homesOf(type)), context.finalCatalog());
    }
}

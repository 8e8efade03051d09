package cqm.rules.model;

import cqm.model.Home;
import cqm.model.Write;
import cqm.model.concept.EntityType;
import cqm.model.table.Layout;
import cqm.model.write.Step;
import cqm.rules.Context;
import cqm.syntax.Declaration;
import cqm.syntax.Language;
import cqm.syntax.Segment;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lookups in the model that several rules share. */
final class Asked {
    private Asked() {}

    /** The type that the statement declares, if it does. */
    static @Nullable EntityType type(Context context) {
        Segment segment = context.segment();
        return context.statement() instanceof Declaration.Type
                ? context.findInModel(model -> model.type(segment))
                : null;
    }

    static @Nullable EntityType type(Context context, String name) {
        return context.findInModel(model -> model.type(name));
    }

    static @Nullable Home home(Context context, String table) {
        return context.findInModel(model -> model.home(table));
    }

    static List<Home> homesWith(Context context, EntityType type) {
        return context.fromModel(model -> model.homesWith(type));
    }

    /** True if the rules can see this model from the statement. A {@code .cql} file sees no model, even one beside it. */
    static boolean isInModel(Segment statement, Context context) {
        return statement.file().language() == Language.CQM
                && statement.file().folder().equals(context.segment().file().folder());
    }

    /** The statements that a write expands to; none if it has a fault. */
    static List<Step> steps(Context context, Write write) {
        List<Home> homes = Stream.ofNullable(write.bound())
                .flatMap(bound -> bound.changes().stream())
                .flatMap(change -> homesWith(context, change.type()).stream())
                .distinct()
                .toList();
        return write.steps(Home.layouts(homes, context.finalCatalog()));
    }

    /** Returns the tables that have rows for instances of the type. */
    static List<Layout> tablesOf(Context context, EntityType type) {
        return Home.layouts(context.fromModel(model -> model.homesOf(type)), context.finalCatalog());
    }
}

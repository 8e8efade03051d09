package cqm.rules.model;

import cqm.model.Home;
import cqm.model.concept.EntityType;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.syntax.Declaration;
import cqm.syntax.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that several rules put to the model. */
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

    /** The tables that have a row for instances of the type. */
    static List<Layout> tablesOf(Context context, EntityType type) {
        return Home.layouts(context.fromModel(model -> model.homesOf(type)), context.catalog());
    }
}

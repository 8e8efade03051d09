package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.ide.symbol.Symbol;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Refuses a rename if the new name is already taken. */
final class NameCollisions {
    private NameCollisions() {}

    static void requireFree(Symbol symbol, RenamePlan plan, Analysis analysis) {
        String name = plan.nameOf(symbol).value();
        Origin origin = symbol.origin();
        String holder = origin == null || name.equals(symbol.name())
                ? null
                : holder(symbol, name, origin.segment(), plan, analysis);
        if (holder != null) {
            throw new CannotRenameException(holder + " `" + name + "`. Choose another name.");
        }
    }

    private static @Nullable String holder(
            Symbol symbol, String name, Segment home, RenamePlan plan, Analysis analysis) {
        Model model = analysis.model(home.file());
        Catalog catalog = analysis.context(home).finalCatalog();
        if (symbol instanceof Symbol.OfColumn of) {
            Column other = of.table().column(name);
            boolean stays = other != null && !plan.renames(new Symbol.OfColumn(of.table(), other));
            return stays ? Identifiers.code(of.table().name().name()) + " already has a column" : null;
        } else if (symbol instanceof Symbol.OfField of) {
            return of.type().fields().containsKey(name)
                    ? Identifiers.code(of.type().name().name()) + " already has a field"
                    : null;
        } else if (symbol instanceof Symbol.OfMember of) {
            EntityType owner = model.type(of.member().owner());
            return owner != null && owner.member(name) != null ? "`" + owner.name() + "` already has a member" : null;
        } else if (symbol instanceof Symbol.OfEntity) {
            // A member's type can be an entity or a CQL type, so the two must not share a name.
            boolean isType = Arrays.stream(NativeType.values())
                            .anyMatch(type -> type.cql().equals(name))
                    || catalog.find(UserType.class, new ObjectName(model.keyspace(), name)) != null;
            return model.type(name) != null
                    ? "There is already an entity or relationship"
                    : isType ? "There is already a type" : null;
        } else if (symbol instanceof Symbol.OfUserType of) {
            return catalog.find(UserType.class, new ObjectName(of.type().name().keyspace(), name)) != null
                    ? "There is already a type"
                    : null;
        } else if (symbol instanceof Symbol.OfTable of) {
            boolean exists =
                    catalog.find(Table.class, new ObjectName(of.table().name().keyspace(), name)) != null;
            return exists || model.derivedTableNames().contains(name) ? "There is already a table" : null;
        }
        return model.query(name) != null
                ? "There is already a query"
                : model.write(name) != null ? "There is already a write" : null;
    }
}

package cqm.model.table;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.TypeLookup;
import cqm.model.query.RowSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the entity attributes that a column may stand for, judging by its name. For example, {@code uploader_name} may
 * be {@code uploader.name}.
 */
final class ColumnNames {
    private ColumnNames() {}

    /** The paths whose derived column name is this one, the shortest first. */
    static List<MemberPath> pathsNamed(String name, RowSource rows) {
        List<MemberPath> found = new ArrayList<>();
        rows.roots().forEach(root -> collect(root, name, rows.types(), found));
        found.removeIf(path -> !path.columnName().equals(name));
        found.sort(Comparator.comparingInt(path -> path.steps().size()));
        return found;
    }

    private static void collect(MemberPath from, String name, TypeLookup types, List<MemberPath> found) {
        EntityType type = types.type(String.valueOf(from.target()));
        if (type == null) {
            return;
        }
        for (Member member : type.members().values()) {
            if (member.target() == null) {
                if (member.name().equals(name)) {
                    found.add(from.then(member));
                }
            } else if (name.startsWith(member.name() + "_") && !from.steps().contains(member)) {
                String rest = name.substring(member.name().length() + 1);
                collect(from.then(member), rest, types, found);
                collect(from.then(member), MemberPath.snakeCase(member.target()) + "_" + rest, types, found);
            }
        }
    }

    /** The attributes of this name, of the row's own types and of those that they refer to. */
    static List<MemberPath> attributesNamed(String name, RowSource rows) {
        List<MemberPath> owners = new ArrayList<>(rows.roots());
        for (EntityType source : rows.sources()) {
            source.references()
                    .forEach(
                            reference -> owners.add(MemberPath.of(source.name()).then(reference)));
        }
        List<MemberPath> found = new ArrayList<>();
        for (MemberPath owner : owners) {
            EntityType type = rows.types().type(String.valueOf(owner.target()));
            Member member = type == null ? null : type.member(name);
            if (member != null && !member.isReference()) {
                found.add(owner.then(member));
            }
        }
        return found;
    }
}

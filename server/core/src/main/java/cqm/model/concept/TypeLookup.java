package cqm.model.concept;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.syntax.names.Name;
import cqm.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a model's entities and relationships. */
public interface TypeLookup {
    @Nullable
    EntityType type(String name);

    /** The names of all the types, in the order of their declarations. */
    Set<String> names();

    /** The type of this name. Throws {@link UndecidedException} if it is missing, or not known in full. */
    default EntityType whole(String name) {
        EntityType type = type(name);
        if (type == null || type.isPartial()) {
            throw new UndecidedException();
        }
        return type;
    }

    /** The type that a declaration names; throws {@link RefusedException} if there is none. */
    default EntityType named(Name written) {
        if (type(written.exact()) == null) {
            throw new RefusedException(unknown(written));
        }
        return whole(written.exact());
    }

    default Finding unknown(Name written) {
        Finding finding = ModelRuleId.UNKNOWN_ENTITY.error(
                written.span(), "The model has no entity or relationship `" + written.exact() + "`.");
        String meant = Spelling.closest(written.exact(), names());
        return meant == null ? finding : finding.suggesting(written.span(), meant);
    }

    /**
     * The attributes that a path stands for. A path to an attribute stands for itself, and a path to an instance for
     * that instance's key.
     */
    default List<MemberPath> attributes(MemberPath path) {
        String target = path.target();
        if (target == null) {
            return List.of(path);
        }
        List<MemberPath> found = new ArrayList<>();
        collectKey(path, target, new ArrayList<>(), found);
        return found;
    }

    private void collectKey(MemberPath path, String type, List<String> within, List<MemberPath> found) {
        List<Member> key = whole(type).key();
        if (key.isEmpty() || within.contains(type)) {
            throw new UndecidedException();
        }
        within.add(type);
        for (Member member : key) {
            if (member.target() == null) {
                found.add(path.then(member));
            } else {
                collectKey(path.then(member), member.target(), within, found);
            }
        }
        within.remove(type);
    }
}

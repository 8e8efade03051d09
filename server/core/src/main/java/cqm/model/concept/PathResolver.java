package cqm.model.concept;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import cqm.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the dotted names in a query, such as {@code uploader.name}, to paths of members.
 *
 * @param sources the names after {@code FROM} and each {@code JOIN}; there is at least one
 */
public record PathResolver(TypeLookup types, List<String> sources) {
    /**
     * The path up to each of the names, stopping before the first name that is unknown. It never throws, so it suits
     * half-typed text.
     */
    public List<MemberPath> trace(List<Name> names) {
        List<MemberPath> trail = new ArrayList<>();
        MemberPath path = MemberPath.of(sources.get(0));
        for (Name name : names) {
            EntityType type = typeAt(path);
            Member member = type == null ? null : type.member(name.value());
            boolean spellsMember = member != null && member.name().equals(name.exact());
            if (trail.isEmpty() && !spellsMember && sources.contains(name.exact())) {
                path = MemberPath.of(name.exact());
            } else if (member != null) {
                path = path.then(member);
            } else {
                break;
            }
            trail.add(path);
        }
        return trail;
    }

    /** The members that may follow these names and a dot; with no names, those that may start a path. */
    public List<Member> membersAfter(List<Name> names) {
        List<MemberPath> trail = trace(names);
        EntityType type = trail.size() == names.size() ? typeAt(end(trail)) : null;
        return type == null ? List.of() : List.copyOf(type.members().values());
    }

    /** The type of the instance that the path ends at; null at an attribute. */
    public @Nullable EntityType typeAt(MemberPath path) {
        return path.target() == null ? null : types.type(path.target());
    }

    /** The path that the names spell. Throws {@link RefusedException} at the first name that is unknown. */
    public MemberPath resolve(List<Name> names) {
        List<MemberPath> trail = trace(names);
        for (MemberPath path : trail) {
            if (path.target() != null) {
                types.whole(path.target());
            }
        }
        if (trail.size() < names.size()) {
            throw new RefusedException(deadEnd(end(trail), names.get(trail.size()), trail.isEmpty()));
        }
        return end(trail);
    }

    private MemberPath end(List<MemberPath> trail) {
        return trail.isEmpty() ? MemberPath.of(sources.get(0)) : trail.get(trail.size() - 1);
    }

    private Finding deadEnd(MemberPath reached, Name name, boolean isFirst) {
        if (reached.target() == null) {
            return ModelRuleId.UNKNOWN_MEMBER
                    .error(name.span(), "`" + reached + "` is an attribute, so the path cannot go on from it.")
                    .withHelp(
                            "Only a reference to another entity can be followed by a dot. To search or sort by a field, make it a member of its own.");
        }
        Finding finding = unknownMember(types.whole(reached.target()), name);
        if (!isFirst) {
            return finding;
        }
        for (String joined : sources) {
            if (types.whole(joined).member(name.value()) != null) {
                return finding.suggesting(name.span(), joined + "." + name.written());
            }
        }
        if (types.type(name.exact()) != null) {
            return ModelRuleId.UNKNOWN_MEMBER
                    .error(name.span(), "`" + name.exact() + "` is not one of this query's types.")
                    .withHelp("Add `JOIN " + name.exact() + "`, or follow a reference to it.");
        }
        String source = finding.fixes().isEmpty() ? Spelling.closest(name.exact(), sources) : null;
        return source == null ? finding : finding.suggesting(name.span(), source);
    }

    public static Finding unknownMember(EntityType type, Name name) {
        Finding finding = ModelRuleId.UNKNOWN_MEMBER.error(
                name.span(), "`" + type.name() + "` has no member `" + name.value() + "`.");
        return type.members().isEmpty()
                ? finding
                : finding.withHelp("Its members are "
                                + Prose.and(List.copyOf(type.members().keySet())) + ".")
                        .suggesting(name, type.members().keySet());
    }
}

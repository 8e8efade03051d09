package cqm.model.write;

import cqm.finding.RefusedException;
import cqm.model.concept.DependencyGraph;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.model.concept.TypeLookup;
import cqm.model.query.JoinBinder;
import cqm.model.query.RowSource;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A model's {@code write} declaration, with its names resolved to entities and members.
 *
 * @param graph has a root for each written instance, and equates the references between them. In {@code INSERT Order,
 *     OrderLine}, the line's {@code order} is the new order. That holds only if there is exactly one such reference.
 */
public record BoundWrite(List<Change> changes, DependencyGraph graph) {
    /** What the write does to one instance. {@code members} are those after {@code SET}, so only an update has any. */
    public record Change(Declaration.Change.Kind kind, EntityType type, List<Member> members, Span span) {
        public boolean is(Declaration.Change.Kind other) {
            return kind == other;
        }

        public boolean sets(Member member) {
            return members.contains(member);
        }

        /** True if the change gives this unique key a new value, which another instance may already have. */
        public boolean claims(List<Member> key) {
            return kind == Declaration.Change.Kind.INSERT
                    ? type.keys().contains(key)
                    : key.stream().anyMatch(this::sets);
        }
    }

    /**
     * Throws {@link RefusedException} at the write's first error, and {@link UndecidedException} if one of its types has
     * an error.
     */
    public static BoundWrite of(Declaration.Write write, TypeLookup types) {
        Map<String, Change> changes = new LinkedHashMap<>();
        for (Declaration.Change written : write.changes()) {
            EntityType type = types.named(written.type());
            types.attributes(MemberPath.of(type.name()));
            if (changes.put(type.name(), new Change(written.kind(), type, membersOf(written, type), written.span()))
                    != null) {
                throw new RefusedException(
                        ModelRuleId.DUPLICATE_DECLARATION
                                .error(written.type().span(), "This write already changes a `" + type.name() + "`.")
                                .withHelp(
                                        "A write changes one instance of each type. One UPDATE can set several members, including members of the key."));
            }
        }
        DependencyGraph graph = new DependencyGraph(types);
        for (Change from : changes.values()) {
            for (Change to : changes.values()) {
                List<RowSource.Match> ways =
                        from.equals(to) ? List.of() : JoinBinder.references(from.type(), to.type(), types);
                // An instance that stays must not refer to one that this write deletes.
                if (ways.size() == 1
                        && (from.is(Declaration.Change.Kind.DELETE) || !to.is(Declaration.Change.Kind.DELETE))) {
                    graph.equate(ways.get(0).right(), ways.get(0).left());
                }
            }
        }
        return new BoundWrite(List.copyOf(changes.values()), graph);
    }

    private static List<Member> membersOf(Declaration.Change change, EntityType type) {
        Set<Member> members = new LinkedHashSet<>();
        for (Name name : change.members()) {
            Member member = type.member(name.value());
            if (member == null) {
                throw new RefusedException(PathResolver.unknownMember(type, name));
            }
            members.add(member);
        }
        return List.copyOf(members);
    }

    boolean inserts(EntityType type) {
        return changes.stream()
                .anyMatch(change -> change.is(Declaration.Change.Kind.INSERT)
                        && change.type().overlaps(type));
    }
}

package cqm.model.concept;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The functional dependencies among the instances and attributes that paths reach. An instance determines its members,
 * and the members of a key determine the instance. Paths that a join equates share one node. Nodes are added lazily as
 * paths are asked about, which changes no answer.
 */
public final class DependencyGraph {
    private static final class Node {
        final MemberPath path;
        final Map<String, Edge> edges = new LinkedHashMap<>();

        @Nullable
        EntityType type;

        @Nullable
        Node mergedInto;

        int lastSearch;

        Node(MemberPath path, @Nullable EntityType type) {
            this.path = path;
            this.type = type;
        }

        Node current() {
            return mergedInto == null ? this : mergedInto.current();
        }
    }

    private record Edge(Member member, Node to) {}

    private record Visit(
            Node node, @Nullable Member by, @Nullable Visit from) {
        List<Member> steps() {
            List<Member> steps = from == null ? new ArrayList<>() : from.steps();
            if (by != null) {
                steps.add(by);
            }
            return steps;
        }
    }

    private final TypeLookup types;
    private final Map<String, Node> roots = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private int searches;

    public DependencyGraph(TypeLookup types) {
        this.types = types;
    }

    /** Records that two paths lead to the same instance, or to equal attributes. */
    public void equate(MemberPath kept, MemberPath other) {
        merge(node(kept), node(other));
    }

    /** A standard form of the path, which is the same for all the paths that are equated with it. */
    public MemberPath canonical(MemberPath path) {
        return node(path).path;
    }

    public boolean same(MemberPath one, MemberPath other) {
        return node(one) == node(other);
    }

    /** Tells whether a path has only one value once the given ones are fixed. */
    public Predicate<MemberPath> determinedBy(Collection<MemberPath> given) {
        Set<Node> known = new HashSet<>();
        given.forEach(path -> spread(node(path), known));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Node node : nodes) {
                if (node.mergedInto == null && !known.contains(node) && hasKeyIn(node, known)) {
                    spread(node, known);
                    grew = true;
                }
            }
        }
        return path -> {
            for (int length = path.steps().size(); length >= 0; length--) {
                if (known.contains(node(path.prefix(length)))) {
                    return true;
                }
            }
            return false;
        };
    }

    /** The fewest members that lead from one path's end to the other's; null if none do. */
    public @Nullable List<Member> route(MemberPath from, MemberPath to) {
        Node goal = node(to);
        List<Visit> visits = new ArrayList<>();
        visits.add(new Visit(node(from), null, null));
        int search = ++searches;
        for (int i = 0; i < visits.size(); i++) {
            Visit visit = visits.get(i);
            if (visit.node == goal) {
                return visit.steps();
            }
            for (Edge edge : visit.node.edges.values()) {
                Node next = edge.to.current();
                if (next.lastSearch != search && (next == goal || next.type != null)) {
                    next.lastSearch = search;
                    visits.add(new Visit(next, edge.member, visit));
                }
            }
        }
        return null;
    }

    private static void spread(Node node, Set<Node> known) {
        if (known.add(node)) {
            node.edges.values().forEach(edge -> spread(edge.to.current(), known));
        }
    }

    private static boolean hasKeyIn(Node node, Set<Node> known) {
        if (node.type != null) {
            for (List<Member> key : node.type.keys()) {
                int found = 0;
                for (Member part : key) {
                    Edge edge = node.edges.get(part.name());
                    found += edge != null && known.contains(edge.to.current()) ? 1 : 0;
                }
                if (found == key.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    private Node node(MemberPath path) {
        Node node = roots.computeIfAbsent(path.root(), root -> add(MemberPath.of(root)))
                .current();
        for (Member step : path.steps()) {
            Edge edge = node.edges.get(step.name());
            if (edge == null) {
                edge = new Edge(step, add(node.path.then(step)));
                node.edges.put(step.name(), edge);
            }
            node = edge.to.current();
        }
        return node;
    }

    private Node add(MemberPath path) {
        Node node = new Node(path, path.target() == null ? null : types.type(path.target()));
        nodes.add(node);
        return node;
    }

    private static void merge(Node kept, Node other) {
        if (kept == other) {
            return;
        }
        other.mergedInto = kept;
        if (kept.type != null && other.type != null && other.type.isA(kept.type.name())) {
            kept.type = other.type;
        }
        for (Edge edge : List.copyOf(other.edges.values())) {
            Edge twin = kept.current().edges.putIfAbsent(edge.member.name(), edge);
            if (twin != null) {
                merge(twin.to.current(), edge.to.current());
            }
        }
    }
}

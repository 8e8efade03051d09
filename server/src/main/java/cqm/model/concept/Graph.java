package cqm.model.concept;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The instances and attributes that paths reach, with those that are equated as one node. It answers which of them
 * determine which: an instance determines its members, and the members of a key determine the instance. Nodes are made
 * as paths are asked about, which changes no answer.
 */
public final class Graph {
    private static final class Node {
        final Path path;
        final Map<String, Edge> edges = new LinkedHashMap<>();

        @Nullable
        EntityType type;

        @Nullable
        Node mergedInto;

        Node(Path path, @Nullable EntityType type) {
            this.path = path;
            this.type = type;
        }

        Node current() {
            return mergedInto == null ? this : mergedInto.current();
        }
    }

    private record Edge(Member member, Node to) {}

    private final Types types;
    private final Map<String, Node> roots = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();

    public Graph(Types types) {
        this.types = types;
    }

    /** Makes two instances, or two attributes, one. */
    public void equate(Path kept, Path other) {
        merge(node(kept), node(other));
    }

    /** The one spelling of all the paths that lead where this one does. */
    public Path canonical(Path path) {
        return node(path).path;
    }

    public boolean same(Path one, Path other) {
        return node(one) == node(other);
    }

    /** Tells whether a path has only one value once the given ones are fixed. */
    public Predicate<Path> determinedBy(Collection<Path> given) {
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
    public @Nullable List<Member> route(Path from, Path to) {
        Node goal = node(to);
        Map<Node, Path> reached = new HashMap<>(Map.of(node(from), Path.of("")));
        Deque<Node> pending = new ArrayDeque<>(reached.keySet());
        while (!pending.isEmpty() && !reached.containsKey(goal)) {
            Node node = pending.remove();
            Path way = Objects.requireNonNull(reached.get(node));
            for (Edge edge : node.edges.values()) {
                if (reached.putIfAbsent(edge.to.current(), way.then(edge.member)) == null) {
                    pending.add(edge.to.current());
                }
            }
        }
        Path way = reached.get(goal);
        return way == null ? null : way.steps();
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

    private Node node(Path path) {
        Node node =
                roots.computeIfAbsent(path.root(), root -> add(Path.of(root))).current();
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

    private Node add(Path path) {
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

package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.GreedySwitchType;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Places the boxes of one connected part, and routes its links, with ELK's layered algorithm. No other class names ELK, so it loads only from here. */
final class ElkLayout {
    /** The room that a link's tip needs along the edge of a box. */
    private static final int TIP_ROOM = 20;

    /** Past this many links, trying several orders costs more time than the few saved crossings are worth. */
    private static final int MANY_LINKS = 200;

    static {
        LayoutMetaDataService.initElkReflect();
    }

    private ElkLayout() {}

    static Scene layOut(ConnectedPart part) {
        ElkNode graph = graph(part.links().size() > MANY_LINKS);
        List<BoxContent> faces = faces(part);
        List<ElkNode> nodes = new ArrayList<>();
        for (BoxContent face : faces) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(face.width(), face.height());
            // Boxes line up by their titles; a pill stays close to what it points at.
            boolean isPill = part.boxes().get(nodes.size()).shape() == Box.Shape.PILL;
            node.setProperty(LayeredOptions.ALIGNMENT, isPill ? Alignment.BOTTOM : Alignment.TOP);
            nodes.add(node);
        }
        List<ElkEdge> edges =
                part.links().stream().map(link -> edge(link, nodes)).toList();
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        return new Scene(
                (int) Math.ceil(graph.getWidth()),
                (int) Math.ceil(graph.getHeight()),
                IntStream.range(0, nodes.size())
                        .mapToObj(i -> new Scene.Placed(
                                part.boxes().get(i),
                                faces.get(i),
                                point(nodes.get(i).getX(), nodes.get(i).getY())))
                        .toList(),
                IntStream.range(0, edges.size())
                        .mapToObj(i -> route(part.links().get(i), edges.get(i)))
                        .toList(),
                List.of());
    }

    private static ElkNode graph(boolean isLarge) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 28.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 26.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 24.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 14.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 26.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_LABEL, 5.0);
        if (isLarge) {
            graph.setProperty(LayeredOptions.THOROUGHNESS, 1);
            graph.setProperty(LayeredOptions.CROSSING_MINIMIZATION_GREEDY_SWITCH_TYPE, GreedySwitchType.OFF);
        } else {
            graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NODES_AND_EDGES);
        }
        return graph;
    }

    /** A box with many links grows, so that their tips do not touch. Those of a loop are on its side. */
    private static List<BoxContent> faces(ConnectedPart part) {
        int[] across = new int[part.boxes().size()];
        int[] down = new int[across.length];
        for (Link link : part.links()) {
            int[] tips = link.from() == link.to() ? down : across;
            tips[link.from()]++;
            tips[link.to()]++;
        }
        return IntStream.range(0, across.length)
                .mapToObj(i -> BoxContent.of(part.boxes().get(i), TIP_ROOM * (across[i] + 1))
                        .atLeast(TIP_ROOM * (down[i] + 1)))
                .toList();
    }

    private static ElkEdge edge(Link link, List<ElkNode> nodes) {
        ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to()));
        String text = link.label().text();
        if (!text.isEmpty()) {
            ElkGraphUtil.createLabel(text, edge).setDimensions(Font.SMALL.width(text), Font.SMALL.lineHeight());
        }
        return edge;
    }

    private static Scene.Route route(Link link, ElkEdge edge) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Scene.Point> points = new ArrayList<>();
        points.add(point(section.getStartX(), section.getStartY()));
        section.getBendPoints().forEach(bend -> points.add(point(bend.getX(), bend.getY())));
        points.add(point(section.getEndX(), section.getEndY()));
        ElkLabel label = edge.getLabels().isEmpty() ? null : edge.getLabels().get(0);
        return new Scene.Route(link, List.copyOf(points), label == null ? null : point(label.getX(), label.getY()));
    }

    private static Scene.Point point(double x, double y) {
        return new Scene.Point((int) Math.round(x), (int) Math.round(y));
    }
}

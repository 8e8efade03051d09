package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A group of a diagram's boxes that links join, directly or not. The links refer to the boxes by their indexes in this
 * part.
 */
record ConnectedPart(List<Box> boxes, List<Link> links) {
    /** The connected parts of a picture, in the order of their first boxes. */
    static List<ConnectedPart> of(Picture picture) {
        int[] leaders = IntStream.range(0, picture.boxes().size()).toArray();
        for (Link link : picture.links()) {
            leaders[leaderOf(link.from(), leaders)] = leaderOf(link.to(), leaders);
        }
        Map<Integer, ConnectedPart> parts = new LinkedHashMap<>();
        int[] indexes = new int[leaders.length];
        for (int box = 0; box < leaders.length; box++) {
            ConnectedPart part = parts.computeIfAbsent(
                    leaderOf(box, leaders), leader -> new ConnectedPart(new ArrayList<>(), new ArrayList<>()));
            indexes[box] = part.boxes.size();
            part.boxes.add(picture.boxes().get(box));
        }
        for (Link link : picture.links()) {
            Objects.requireNonNull(parts.get(leaderOf(link.from(), leaders)))
                    .links
                    .add(link.between(indexes[link.from()], indexes[link.to()]));
        }
        return List.copyOf(parts.values());
    }

    /** The "find" of union-find, with path halving. */
    private static int leaderOf(int box, int[] leaders) {
        int at = box;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }
}

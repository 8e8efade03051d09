package cqm.diagram.sample.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random numbers that depend only on what they are for, so that a value is the same wherever and whenever it is asked for. */
final class KeyedRandom {
    private static final List<Integer> REFERRED = List.of(0, 0, 0, 0, 1, 1, 1, 2, 2);

    private KeyedRandom() {}

    static SplittableRandom of(String purpose, int instance) {
        return new SplittableRandom((long) purpose.hashCode() << Integer.SIZE ^ instance);
    }

    /** Which of the first few instances another one refers to. Some are referred to more often, as in life. */
    static int refer(String purpose, int instance) {
        return REFERRED.get(deal(purpose, instance, REFERRED.size()));
    }

    /**
     * Which of {@code choices} things an instance gets. Each run of that many instances gets each thing once, in a
     * shuffled order, so that no thing is left out and no two purposes go in step.
     */
    static int deal(String purpose, int instance, int choices) {
        List<Integer> hand = new ArrayList<>(IntStream.range(0, choices).boxed().toList());
        Collections.shuffle(hand, new Random(of(purpose, instance / choices).nextLong()));
        return hand.get(instance % choices);
    }
}

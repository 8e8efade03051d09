package cqm.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests that the index of names finds the intended name for a misspelled one. */
class NameIndexTest {
    @Test
    void amongThousandsOfNamesASlipAnywhereStillFindsItsName() {
        Random random = new Random(1);
        List<String> words = List.of(
                "user", "video", "order", "item", "comment", "rating", "sensor", "reading", "event", "day", "tag",
                "shop", "cart", "city");
        List<String> names = new ArrayList<>();
        words.forEach(a -> words.forEach(b -> words.forEach(c -> names.add(a + "_" + b + "s_by_" + c))));
        NameIndex index = new NameIndex(names.stream());
        for (int i = 0; i < 300; i++) {
            String name = names.get(random.nextInt(names.size()));
            int slip = random.nextInt(name.length());
            String typed = name.substring(0, slip) + "x" + name.substring(slip + 1);
            assertThat(index.near(typed)).as(typed).contains(name).hasSizeLessThan(130);
        }
    }
}

package cqm.sizing.naming;

import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import java.util.List;
import java.util.Set;

/** Uses names to distinguish a row's own id from the ids of other things that the row refers to. */
public final class OwnIdGuesser {
    private OwnIdGuesser() {}

    /**
     * True for {@code id}, for {@code reply_id} in {@code replies_by_post}, and for {@code post_id} in
     * {@code timeline}.
     */
    public static boolean is(Column column, Table table) {
        NameWords name = NameWords.of(column.name());
        boolean uuid = column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID;
        boolean numbered = Set.of("number", "no", "ref").contains(name.last())
                && name.all().size() == 2;
        if (!(WordCategory.ID.has(name.last()) || uuid || numbered)
                || column.type().isCollection()) {
            return false;
        }
        if (name.all().size() == 1 && WordCategory.ID.has(name.last())) {
            return !name.last().equals("uid");
        }
        NameWords subject = NameWords.subjectOf(table);
        List<String> nouns = WordCategory.ID.has(name.last()) || numbered
                ? name.all().subList(0, name.all().size() - 1)
                : name.all();
        if (nouns.isEmpty()) {
            return false;
        }
        String noun = nouns.get(nouns.size() - 1);
        boolean qualified = nouns.subList(0, nouns.size() - 1).stream()
                .anyMatch(
                        word -> WordCategory.ANOTHER.has(word) && !subject.all().contains(word));
        boolean mixed = subject.isAbout(WordCategory.FEED) || subject.isAbout(WordCategory.STREAM);
        // In "plan_history" the rows are about a plan; in "order_history" they are orders.
        boolean happens = WordCategory.EPISODE.has(noun) || WordCategory.FEED_ITEM.has(noun);
        boolean named = WordCategory.isSame(noun, subject.last())
                || (WordCategory.isSame(noun, subject.head())
                        && (happens || subject.last().equals("v")));
        boolean generic = noun.equals("event") || noun.equals("entry") || noun.equals("record");
        return !qualified
                && (named
                        || (subject.isAbout(WordCategory.FEED) && WordCategory.FEED_ITEM.has(noun))
                        || (mixed && (generic || subject.all().contains(noun)) && WordCategory.FEED_ITEM.has(noun)));
    }
}

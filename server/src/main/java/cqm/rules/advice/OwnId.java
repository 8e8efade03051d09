package cqm.rules.advice;

import cqm.model.sizing.Sense;
import cqm.model.sizing.Words;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import java.util.List;
import java.util.Set;

/** Uses names to distinguish a row's own id from the ids of other things that the row refers to. */
public final class OwnId {
    private OwnId() {}

    /**
     * True for {@code id}, for {@code reply_id} in {@code replies_by_post}, and for {@code post_id} in {@code
     * timeline}.
     */
    public static boolean is(Column column, Table table) {
        Words name = Words.of(column.name());
        boolean uuid = column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID;
        boolean numbered = Set.of("number", "no", "ref").contains(name.last())
                && name.all().size() == 2;
        if (!(Sense.ID.has(name.last()) || uuid || numbered) || column.type().isCollection()) {
            return false;
        }
        if (name.all().size() == 1 && Sense.ID.has(name.last())) {
            return !name.last().equals("uid");
        }
        Words subject = Words.subjectOf(table);
        List<String> nouns = Sense.ID.has(name.last()) || numbered
                ? name.all().subList(0, name.all().size() - 1)
                : name.all();
        if (nouns.isEmpty()) {
            return false;
        }
        String noun = nouns.get(nouns.size() - 1);
        boolean qualified = nouns.subList(0, nouns.size() - 1).stream()
                .anyMatch(word -> Sense.ANOTHER.has(word) && !subject.all().contains(word));
        boolean mixed = subject.isAbout(Sense.FEED) || subject.isAbout(Sense.STREAM);
        // In "plan_history" the rows are about a plan; in "order_history" they are orders.
        boolean happens = Sense.EPISODE.has(noun) || Sense.FEED_ITEM.has(noun);
        boolean named = Sense.isSame(noun, subject.last())
                || (Sense.isSame(noun, subject.head())
                        && (happens || subject.last().equals("v")));
        boolean generic = noun.equals("event") || noun.equals("entry") || noun.equals("record");
        return !qualified
                && (named
                        || (subject.isAbout(Sense.FEED) && Sense.FEED_ITEM.has(noun))
                        || (mixed && (generic || subject.all().contains(noun)) && Sense.FEED_ITEM.has(noun)));
    }
}

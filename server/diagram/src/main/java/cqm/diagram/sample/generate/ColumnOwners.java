package cqm.diagram.sample.generate;

import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.OwnIdGuesser;
import cqm.sizing.naming.WordCategory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads from English names which thing each column of a plain CQL table describes. In {@code videos_by_user}, a row is a
 * video, {@code title} is that video's, and {@code user_name} belongs to the user that {@code user_id} refers to.
 */
final class ColumnOwners {
    /** An attribute of a kind of thing, such as the {@code name} of a {@code user}. */
    record Attribute(String owner, String name) {}

    private final Table table;

    /** The things whose ids the table has, those of the key first. */
    private final List<String> things;

    private final String subject;

    ColumnOwners(Table table) {
        this.table = table;
        this.things = table.columns().values().stream()
                .map(ColumnOwners::thingOf)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        this.subject = findSubject();
    }

    /** The kind of thing that one row is. */
    String subject() {
        return subject;
    }

    private String findSubject() {
        String named = NameWords.subjectOf(table).head();
        Stream<Column> own = table.columns().values().stream().filter(column -> OwnIdGuesser.is(column, table));
        // A table that is keyed by one id has one row for each such thing, whatever it is called.
        Stream<Column> onlyKey = table.primaryKey().size() == 1 ? table.primaryKey().stream() : Stream.empty();
        String thing = Stream.concat(own, onlyKey)
                .map(ColumnOwners::thingOf)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (thing == null
                && table.primaryKey().size() == 1
                && SampleTexts.isPersonal(NameWords.of(table.primaryKey().get(0).name()))) {
            thing = person();
        }
        return thing != null ? thing : named;
    }

    /** "user" for {@code user_id}; null if the column is not an id, or does not say of what. */
    static @Nullable String thingOf(Column column) {
        NameWords name = NameWords.of(column.name());
        boolean isId = WordCategory.ID.has(name.last()) || column.type() == NativeType.UUID;
        if (!isId || name.head().isEmpty() || !(column.type() instanceof NativeType)) {
            return null;
        }
        // The row's `comment_id` and its `parent_comment_id` are different comments.
        return name.all().size() > 2 && WordCategory.ANOTHER.has(name.first())
                ? name.first() + " " + name.head()
                : name.head();
    }

    Attribute attributeOf(Column column) {
        NameWords name = NameWords.of(column.name());
        String thing = thingOf(column);
        if (thing != null) {
            return new Attribute(thing, name.head() + "_id");
        }
        String rest = String.join(
                "_",
                name.all().subList(Math.min(1, name.all().size()), name.all().size()));
        boolean isUsername = column.name().equals("username");
        if (!rest.isEmpty()
                && !isUsername
                && (things.contains(name.first())
                        || name.first().equals(subject)
                        || SampleTexts.isPerson(name.first()))) {
            return new Attribute(name.first(), rest);
        }
        String owner = SampleTexts.isPersonal(name) && !SampleTexts.isPerson(subject) ? person() : null;
        if (owner == null && column.isStatic()) {
            owner = thingOf(table.partitionKey().get(0));
        }
        // In `comments_by_user`, a bare `username` or `email` in the partition key stands for a user.
        if (owner == null
                && column.role() == Column.Role.PARTITION
                && !table.clustering().isEmpty()
                && SampleTexts.isPersonal(name)) {
            owner = "user";
        }
        return new Attribute(owner != null ? owner : subject, column.name());
    }

    private @Nullable String person() {
        return things.stream().filter(SampleTexts::isPerson).findFirst().orElse(null);
    }
}

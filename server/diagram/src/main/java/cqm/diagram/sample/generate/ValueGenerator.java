package cqm.diagram.sample.generate;

import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.diagram.sample.store.TermEvaluator;
import cqm.model.query.TimePeriod;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.UserType;
import cqm.semantics.token.Buckets;
import cqm.sizing.TimeColumns;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.tree.Expr;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes up one value. It depends only on the kind of thing that owns it, the attribute's name and type, and the number of
 * the instance, so every table that copies an attribute gets the same value.
 */
record ValueGenerator(TermEvaluator terms, Timeline timeline) {
    /** How many instances there are of each kind of thing. */
    static final int POPULATION = 18;

    /** How many instances the others refer to, and how many values a column has that groups rows. */
    static final int FEW = 3;

    /** A longer vector is shown cut short anyway. */
    private static final int LONGEST_VECTOR = 16;

    private static final Set<String> SCORES = Set.of("star", "rating", "score", "grade", "priority", "level", "rank");
    private static final Set<String> AMOUNTS = Set.of(
            "count",
            "total",
            "amount",
            "price",
            "quantity",
            "size",
            "value",
            "view",
            "like",
            "point",
            "balance",
            "duration",
            "length");

    /** A value that other instances may have too, as they do a status. */
    Datum usual(String owner, String name, CqlType type, int instance) {
        return terms.of(usual(owner, NameWords.of(name), type, instance), type);
    }

    /** A value that is different for each ordinal, as far as the type has so many. */
    Datum distinct(String owner, String name, CqlType type, int ordinal) {
        return terms.of(distinct(owner, NameWords.of(name), type, ordinal), type);
    }

    private Expr usual(String owner, NameWords name, CqlType type, int instance) {
        String purpose = owner + name.all();
        if (!(type instanceof NativeType simple)) {
            return composite(type, name, (part, partType, index) -> {
                boolean isElement = type.isCollection() && partType instanceof NativeType;
                return isElement
                        ? distinct(
                                part.head(),
                                part,
                                partType,
                                (KeyedRandom.deal(purpose, instance, FEW) + index) % (FEW + 1))
                        : usual(owner, part, partType, instance + index * POPULATION);
            });
        }
        if (WordCategory.ID.has(name.last()) || type == NativeType.UUID) {
            // It is the id of something else, which several instances share.
            return distinct(
                    owner, name, type, name.head().isEmpty() ? instance : KeyedRandom.deal(purpose, instance, FEW));
        }
        return switch (simple) {
            case TEXT, ASCII -> {
                List<String> groups = SampleTexts.groupsOf(name);
                boolean isOwn = groups == null
                        && !SampleTexts.isPerson(name.last())
                        && SampleTexts.text(owner, name, instance) != null;
                yield distinct(owner, name, type, isOwn ? instance : KeyedRandom.deal(purpose, instance, FEW));
            }
            case TINYINT, SMALLINT, INT, BIGINT, VARINT, COUNTER ->
                SyntheticLiterals.whole(number(purpose, name, type, instance));
            case BOOLEAN -> distinct(owner, name, type, KeyedRandom.deal(purpose, instance, 2));
            case DATE, TIMESTAMP -> {
                Instant time = timeline.of(owner, name, instance);
                TimePeriod width = periodOf(name);
                yield width == null ? SyntheticLiterals.time(time, type) : Timeline.period(time, width, type, false);
            }
            default -> distinct(owner, name, type, instance);
        };
    }

    private static int number(String purpose, NameWords name, CqlType type, int instance) {
        if (name.last().equals("year")) {
            return 2021 + KeyedRandom.deal(purpose, instance, FEW);
        } else if (name.last().equals("age")) {
            return KeyedRandom.of(purpose, instance).nextInt(18, 80);
        } else if (type == NativeType.COUNTER || AMOUNTS.contains(name.last())) {
            return KeyedRandom.of(purpose, instance).nextInt(1, 100);
        }
        return 1 + KeyedRandom.deal(purpose, instance, SCORES.contains(name.last()) ? 5 : FEW + 1);
    }

    private Expr distinct(String owner, NameWords name, CqlType type, int ordinal) {
        if (!(type instanceof NativeType simple)) {
            return composite(type, name, (part, partType, index) -> distinct(owner, part, partType, ordinal + index));
        }
        // An id belongs to the thing that it names, so `user_id` is the same in every table. So is `author_id`.
        String named = name.head().isEmpty() ? owner : name.head();
        String thing = SampleTexts.isPerson(named) ? "user" : named;
        SplittableRandom dice = KeyedRandom.of(thing, ordinal);
        return switch (simple) {
            case TEXT, ASCII -> SyntheticLiterals.string(text(owner, name, thing, ordinal));
            case TINYINT -> SyntheticLiterals.whole((byte) (ordinal + 1));
            case SMALLINT, INT, BIGINT, VARINT, COUNTER ->
                SyntheticLiterals.whole(ordinal + (WordCategory.ID.has(name.last()) ? 101 : 1));
            case FLOAT, DOUBLE, DECIMAL -> {
                // Multiplying by a number that shares no factor with the modulus scatters the ordinals and repeats
                // none.
                int hundredths = Math.floorMod((owner + name.all()).hashCode() + ordinal * 1237L, 3001) + 500;
                yield SyntheticLiterals.of(
                        Expr.Literal.Kind.FLOAT,
                        BigDecimal.valueOf(hundredths, 2).toPlainString());
            }
            case BOOLEAN -> SyntheticLiterals.of(Expr.Literal.Kind.BOOLEAN, Boolean.toString(ordinal % 2 == 0));
            case UUID -> SyntheticLiterals.uuid(new UUID((dice.nextLong() & ~0xF000L) | 0x4000, variant(dice)));
            case TIMEUUID -> SyntheticLiterals.uuid(Buckets.timeuuid(timeline.of(thing, name, ordinal), variant(dice)));
            case TIMESTAMP -> {
                TimePeriod width = periodOf(name);
                yield width == null
                        ? SyntheticLiterals.time(timeline.of(owner, name, ordinal), type)
                        : Timeline.period(
                                timeline.middle().plusSeconds(Math.round(width.seconds()) * ordinal),
                                width,
                                type,
                                false);
            }
            case DATE -> SyntheticLiterals.time(timeline.day(ordinal), type);
            case TIME ->
                SyntheticLiterals.string(DateTimeFormatter.ISO_LOCAL_TIME.format(
                        LocalTime.of(8, 0).plusMinutes(31L * ordinal)));
            case INET -> SyntheticLiterals.string("192.0.2." + (ordinal % 254 + 1));
            case BLOB ->
                SyntheticLiterals.of(
                        Expr.Literal.Kind.BLOB, "0x" + HexFormat.of().toHexDigits(dice.nextInt()));
            case DURATION -> SyntheticLiterals.of(Expr.Literal.Kind.DURATION, 5 * (ordinal + 1) + "m");
        };
    }

    /** The period whose start a time such as {@code hour} or {@code billing_month} is; null for any other name. */
    private static @Nullable TimePeriod periodOf(NameWords name) {
        return name.any(WordCategory.FIXED_TIME) ? null : TimeColumns.periodIn(new NameWords(List.of(name.last())));
    }

    /** Random last bytes of a uuid, with the two bits that the standard fixes. */
    private static long variant(SplittableRandom dice) {
        return dice.nextLong() >>> 2 | Long.MIN_VALUE;
    }

    private static String text(String owner, NameWords name, String thing, int ordinal) {
        List<String> groups = SampleTexts.groupsOf(name);
        if (groups != null) {
            return groups.get(ordinal % groups.size()) + (ordinal < groups.size() ? "" : "-" + ordinal);
        }
        String known = SampleTexts.text(owner, name, ordinal);
        return known != null
                ? known
                : (WordCategory.ID.has(name.last()) || name.all().isEmpty() ? thing : name.last()) + "-"
                        + (ordinal + 1);
    }

    /** Makes the value of one element or field. {@code index} tells apart the elements of a collection. */
    private interface Part {
        Expr of(NameWords name, CqlType type, int index);
    }

    private Expr composite(CqlType type, NameWords name, Part part) {
        if (type instanceof CqlType.MapOf map) {
            return new Expr.MapOf(
                    IntStream.range(0, elementsOf(map))
                            .mapToObj(i -> new Expr.MapOf.Entry(
                                    part.of(NameWords.of("key"), map.key(), i), part.of(name, map.value(), i)))
                            .toList(),
                    SyntheticLiterals.NOWHERE);
        }
        UserType definition =
                type instanceof CqlType.User user ? terms.catalog().find(UserType.class, user.name()) : null;
        if (definition != null) {
            return new Expr.FieldsOf(
                    definition.fields().entrySet().stream()
                            .map(field -> SyntheticLiterals.field(
                                    field.getKey(), part.of(NameWords.of(field.getKey()), field.getValue(), 0)))
                            .toList(),
                    SyntheticLiterals.NOWHERE);
        }
        List<CqlType> types = type.parts();
        int size = type instanceof CqlType.VectorOf vector
                ? Math.min(vector.dimension(), LONGEST_VECTOR)
                : type.isCollection() ? elementsOf(type) : types.size();
        List<Expr> parts = IntStream.range(0, size)
                .mapToObj(i -> part.of(name, types.get(i % types.size()), i))
                .toList();
        if (type instanceof CqlType.SetOf) {
            return new Expr.SetOf(parts, SyntheticLiterals.NOWHERE);
        } else if (type instanceof CqlType.TupleOf) {
            return new Expr.TupleOf(parts, SyntheticLiterals.NOWHERE);
        }
        return parts.isEmpty()
                ? new Expr.Hole(SyntheticLiterals.NOWHERE)
                : new Expr.ListOf(parts, SyntheticLiterals.NOWHERE);
    }

    /** A collection of composites gets only one, or deeply nested types would double in size at each level. */
    private static int elementsOf(CqlType collection) {
        return collection.parts().stream().allMatch(NativeType.class::isInstance) ? 2 : 1;
    }

    /** A number or a time that is some steps above or below another; the value itself for any other type. */
    Datum near(Datum value, int steps) {
        Instant time = value.instant();
        CqlType type = value.type();
        Expr moved = value.expr();
        if (time != null) {
            Instant other = time.plus(steps, type == NativeType.DATE ? ChronoUnit.DAYS : ChronoUnit.MINUTES);
            moved = type == NativeType.TIMEUUID
                    ? SyntheticLiterals.uuid(Buckets.timeuuid(other, variant(KeyedRandom.of("", steps))))
                    : SyntheticLiterals.time(other, type);
        } else if (moved instanceof Expr.Literal literal
                && literal.text().matches("-?\\d{1,30}(\\.\\d{1,30})?")
                && literal.kind() != Expr.Literal.Kind.STRING) {
            moved = SyntheticLiterals.of(
                    literal.kind(),
                    new BigDecimal(literal.text())
                            .add(BigDecimal.valueOf(steps))
                            .toPlainString());
        }
        Datum near = terms.of(moved, type);
        return near.bytes() == null ? value : near;
    }
}

package cqm.model.sizing;

import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.model.table.Layout;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.Fact;
import cqm.syntax.Notes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the facts of a model into the workload of one of its tables. */
public final class ModelWorkload {
    private final Layout layout;
    private final Rows rows;
    private final Table table;
    private final Census census;
    private final Predicate<Path> perPartition;

    private ModelWorkload(Layout layout) {
        this.layout = layout;
        this.rows = layout.rows();
        this.table = layout.table()
                .withColumns(layout.table().columns().values().stream()
                        .map(column -> withFacts(column, layout))
                        .toList());
        this.census = new Census(rows.types());
        this.perPartition = rows.graph().determinedBy(Rows.attributesOf(layout.valuesOf(table.partitionKey())));
    }

    /** Facts in the comments of a written table count too. */
    public static Workload of(Layout layout) {
        return new ModelWorkload(layout).workload();
    }

    private Workload workload() {
        Workload written = Workload.of(table);
        Set<Path> counted = new HashSet<>();
        List<Claim> claims = new ArrayList<>(written.claims());
        rows.roots().forEach(first -> claims.addAll(claims(first)));
        return new Workload(
                table,
                Words.of(rows.from().name()),
                written.key().stream().map(part -> refined(part, counted)).toList(),
                claims,
                written.expires() || table.isCounter() ? written.keepSeconds() : (double) rows.keep());
    }

    /** The column with its own facts, followed by those of the member that it stores. */
    private static Column withFacts(Column column, Layout layout) {
        Value value = layout.valueOf(column);
        if (!(value instanceof Value.Attribute || value instanceof Value.Element)) {
            return column;
        }
        List<Fact> facts = new ArrayList<>(column.notes().facts());
        facts.addAll(((Value.OfPath) value).path().last().notes().facts());
        return new Column(
                column.name(),
                column.type(),
                column.role(),
                column.descending(),
                new Notes("", facts),
                column.origin());
    }

    /**
     * Replaces what was guessed from a column's name with what the model knows. {@code counted} holds the instances
     * that earlier key columns have already divided the rows by.
     */
    private KeyPart refined(KeyPart part, Set<Path> counted) {
        Column column = part.column();
        Value value = layout.valueOf(column);
        if (value instanceof Value.TimeBucket bucket) {
            return new KeyPart(
                    column, KeyPart.Kind.BUCKET, Width.valueOf(bucket.period().name()), 0, 0);
        }
        if (value instanceof Value.Shard shard) {
            return new KeyPart(column, KeyPart.Kind.SHARD, null, shard.count(), 0);
        }
        if (value instanceof Value.Constant) {
            return new KeyPart(column, KeyPart.Kind.CONSTANT, null, 1, 0);
        }
        if (value instanceof Value.Attribute attribute && part.kind() != KeyPart.Kind.BUCKET) {
            for (int length = 0; length < attribute.path().steps().size(); length++) {
                Path instance = attribute.path().prefix(length);
                if (perPartition.test(instance)) {
                    return counted.add(rows.graph().canonical(instance))
                            ? entity(part, instance)
                            : new KeyPart(column, part.kind(), null, 1, 0);
                }
            }
        }
        return part;
    }

    /**
     * A column that identifies an instance has as many values as there are instances, unless a fact on the reference
     * says otherwise.
     */
    private KeyPart entity(KeyPart part, Path instance) {
        Notes reference =
                instance.steps().isEmpty() ? Notes.NONE : instance.last().notes();
        Fact.Values stated = reference.first(Fact.Values.class);
        Fact.Hottest hottest = reference.first(Fact.Hottest.class);
        double share = hottest == null ? part.hottest() : hottest.share();
        if (stated != null || part.values() > 0) {
            return new KeyPart(
                    part.column(), part.kind(), null, stated == null ? part.values() : stated.count(), share);
        }
        double instances = census.instances(Objects.requireNonNull(instance.target()));
        KeyPart.Kind kind = part.kind() == KeyPart.Kind.FEW ? part.kind() : KeyPart.Kind.ENTITY;
        return new KeyPart(part.column(), kind, null, instances, share);
    }

    /** Counts the rows as the instances of one of their types, times the matches that each has in the other types. */
    private List<Claim> claims(Path first) {
        List<Claim> claims = new ArrayList<>(census.claims(first, perPartition, this::columnsOf));
        if (perPartition.test(first) && rows.roots().size() > 1) {
            claims.add(new Claim(false, 1, false, columnsOf(first), "1 `" + first.root() + "`", List.of()));
        }
        List<Path> fixed = new ArrayList<>(List.of(first));
        for (Path joined : rows.roots()) {
            Predicate<Path> isFixed = rows.graph().determinedBy(fixed);
            if (!claims.isEmpty() && !isFixed.test(joined)) {
                Claim matches = census.matches(joined, isFixed);
                if (matches == null) {
                    return List.of();
                }
                claims.replaceAll(claim -> joined(claim, first, matches, joined));
                fixed.add(joined);
            }
        }
        return claims.stream().map(this::narrowed).toList();
    }

    /**
     * Multiplies a count by the matches of a joined type. Only the type whose time fills the buckets stays a rate; the
     * other counts at its full size.
     */
    private Claim joined(Claim claim, Path first, Claim matches, Path joined) {
        String clock = layout.valuesOf(table.partitionKey()).stream()
                .flatMap(value -> value instanceof Value.TimeBucket bucket
                        ? Stream.of(bucket.path().root())
                        : Stream.empty())
                .findFirst()
                .orElse(matches.grows() ? joined.root() : first.root());
        return joined.root().equals(clock)
                ? claim.settled(census.keep(first)).times(matches)
                : claim.times(matches.settled(census.keep(joined)));
    }

    /**
     * Turns a count of instances into a count of rows. Each element of a searched collection gives a row, and filters
     * and groups make the count an upper limit.
     */
    private Claim narrowed(Claim instances) {
        Claim claim = instances;
        for (Value.Element element : rows.elements()) {
            Fact.Items items = element.path().last().notes().first(Fact.Items.class);
            double count = items == null ? ValueSizes.GUESSED_ITEMS : items.count();
            claim = claim.times(
                    count,
                    " × " + (items == null ? "a guessed " : "") + Amounts.count(count, "element") + " of "
                            + rows.code(element.path()));
        }
        for (Rows.Filter filter : rows.filters()) {
            claim = claim.narrowedBy("how many pass the condition on " + rows.code(filter.path()));
        }
        return table.isCounter() ? claim.narrowedBy("how many groups there are") : claim;
    }

    private Set<String> columnsOf(Path fixed) {
        Predicate<Path> determined = rows.graph().determinedBy(List.of(fixed));
        return table.partitionKey().stream()
                .filter(column -> layout.valueOf(column) instanceof Value.Attribute attribute
                        && determined.test(attribute.path()))
                .map(Column::name)
                .collect(Collectors.toSet());
    }
}

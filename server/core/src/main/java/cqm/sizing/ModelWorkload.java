package cqm.sizing;

import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.sizing.naming.NameWords;
import cqm.syntax.facts.Annotations;
import cqm.syntax.facts.Fact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a model's annotations, such as {@code @count} and {@code @grows}, into the {@link Workload} from which one of
 * its tables is sized.
 */
public final class ModelWorkload {
    private final TableLayout layout;
    private final RowSource rows;
    private final Table table;
    private final InstanceCounts census;
    private final Predicate<MemberPath> perPartition;

    private ModelWorkload(TableLayout layout) {
        this.layout = layout;
        this.rows = layout.rows();
        this.table = layout.table()
                .withColumns(layout.table().columns().values().stream()
                        .map(column -> withFacts(column, layout))
                        .toList());
        this.census = new InstanceCounts(rows.types());
        this.perPartition = rows.graph().determinedBy(RowSource.attributesOf(layout.valuesOf(table.partitionKey())));
    }

    /** Facts in the comments of a written table count too. */
    public static Workload of(TableLayout layout) {
        return new ModelWorkload(layout).workload();
    }

    private Workload workload() {
        Workload written = Workload.of(table);
        Set<MemberPath> counted = new HashSet<>();
        List<RowCountFact> claims = new ArrayList<>(written.claims());
        rows.roots().forEach(first -> claims.addAll(claims(first)));
        return new Workload(
                table,
                NameWords.of(rows.from().name()),
                written.key().stream().map(part -> refined(part, counted)).toList(),
                claims,
                written.expires() || table.isCounter() ? written.keepSeconds() : (double) rows.keep());
    }

    /** The column with its own facts, followed by those of the member that it stores. */
    private static Column withFacts(Column column, TableLayout layout) {
        ColumnValue value = layout.valueOf(column);
        if (!(value instanceof ColumnValue.Attribute || value instanceof ColumnValue.Element)) {
            return column;
        }
        List<Fact> facts = new ArrayList<>(column.notes().facts());
        facts.addAll(((ColumnValue.OfPath) value).path().last().notes().facts());
        return new Column(
                column.name(),
                column.type(),
                column.role(),
                column.descending(),
                new Annotations("", facts),
                column.origin());
    }

    /**
     * Replaces what was guessed from a column's name with what the model knows. {@code counted} holds the instances
     * that earlier key columns have already divided the rows by.
     */
    private PartitionKeyColumn refined(PartitionKeyColumn part, Set<MemberPath> counted) {
        Column column = part.column();
        ColumnValue value = layout.valueOf(column);
        if (value instanceof ColumnValue.TimeBucket bucket) {
            return new PartitionKeyColumn(column, PartitionKeyColumn.Kind.BUCKET, bucket.period(), 0, 0);
        }
        if (value instanceof ColumnValue.Shard shard) {
            return new PartitionKeyColumn(column, PartitionKeyColumn.Kind.SHARD, null, shard.count(), 0);
        }
        if (value instanceof ColumnValue.Constant) {
            return new PartitionKeyColumn(column, PartitionKeyColumn.Kind.CONSTANT, null, 1, 0);
        }
        if (value instanceof ColumnValue.Attribute attribute && part.kind() != PartitionKeyColumn.Kind.BUCKET) {
            for (int length = 0; length < attribute.path().steps().size(); length++) {
                MemberPath instance = attribute.path().prefix(length);
                if (perPartition.test(instance)) {
                    return counted.add(rows.graph().canonical(instance))
                            ? entity(part, instance)
                            : new PartitionKeyColumn(column, part.kind(), null, 1, 0);
                }
            }
        }
        return part;
    }

    /**
     * A column that identifies an instance has as many values as there are instances, unless a fact on the reference
     * says otherwise.
     */
    private PartitionKeyColumn entity(PartitionKeyColumn part, MemberPath instance) {
        Annotations reference =
                instance.steps().isEmpty() ? Annotations.NONE : instance.last().notes();
        Fact.Values stated = reference.first(Fact.Values.class);
        Fact.Hottest hottest = reference.first(Fact.Hottest.class);
        double share = hottest == null ? part.hottest() : hottest.share();
        if (stated != null || part.values() > 0) {
            return new PartitionKeyColumn(
                    part.column(), part.kind(), null, stated == null ? part.values() : stated.count(), share);
        }
        double instances = census.instances(Objects.requireNonNull(instance.target()));
        PartitionKeyColumn.Kind kind =
                part.kind() == PartitionKeyColumn.Kind.FEW ? part.kind() : PartitionKeyColumn.Kind.ENTITY;
        return new PartitionKeyColumn(part.column(), kind, null, instances, share);
    }

    /** Counts the rows as the instances of one of their types, times the matches that each has in the other types. */
    private List<RowCountFact> claims(MemberPath first) {
        List<RowCountFact> claims = new ArrayList<>(census.claims(first, perPartition, this::columnsOf));
        if (perPartition.test(first) && rows.roots().size() > 1) {
            claims.add(new RowCountFact(false, 1, false, columnsOf(first), "1 `" + first.root() + "`", List.of()));
        }
        List<MemberPath> fixed = new ArrayList<>(List.of(first));
        for (MemberPath joined : rows.roots()) {
            Predicate<MemberPath> isFixed = rows.graph().determinedBy(fixed);
            if (!claims.isEmpty() && !isFixed.test(joined)) {
                RowCountFact matches = census.matches(joined, isFixed);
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
    private RowCountFact joined(RowCountFact claim, MemberPath first, RowCountFact matches, MemberPath joined) {
        String clock = layout.valuesOf(table.partitionKey()).stream()
                .flatMap(value -> value instanceof ColumnValue.TimeBucket bucket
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
    private RowCountFact narrowed(RowCountFact instances) {
        RowCountFact claim = instances;
        for (ColumnValue.Element element : rows.elements()) {
            Fact.Items items = element.path().last().notes().first(Fact.Items.class);
            double count = items == null ? ValueSizes.GUESSED_ITEMS : items.count();
            claim = claim.times(
                    count,
                    " × " + (items == null ? "a guessed " : "") + Amounts.count(count, "element") + " of "
                            + rows.code(element.path()));
        }
        for (RowSource.Filter filter : rows.filters()) {
            claim = claim.narrowedBy("how many pass the condition on " + rows.code(filter.path()));
        }
        return table.isCounter() ? claim.narrowedBy("how many groups there are") : claim;
    }

    private Set<String> columnsOf(MemberPath fixed) {
        Predicate<MemberPath> determined = rows.graph().determinedBy(List.of(fixed));
        return table.partitionKey().stream()
                .filter(column -> layout.valueOf(column) instanceof ColumnValue.Attribute attribute
                        && determined.test(attribute.path()))
                .map(Column::name)
                .collect(Collectors.toSet());
    }
}

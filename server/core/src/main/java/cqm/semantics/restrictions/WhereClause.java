package cqm.semantics.restrictions;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement's {@code WHERE} conditions, grouped by the part of the table that they restrict. It is used for reads,
 * writes and views.
 */
public final class WhereClause {
    private final Table table;
    final List<Restriction> partition = new ArrayList<>(2);
    final List<Restriction> clustering = new ArrayList<>(2);
    final List<Restriction> others = new ArrayList<>(0);
    final List<Restriction> tokens = new ArrayList<>(0);
    private final List<Column> notNull = new ArrayList<>(0);

    /**
     * The error for the first condition that is invalid or conflicts with another. That condition is left out of the
     * lists.
     */
    @Nullable
    Finding refusal;

    /** True if the outcome may depend on something unknown, such as a placeholder or a custom index. */
    boolean isUncertain;

    /**
     * True if Cassandra, reading the conditions in order, finds an unindexed clustering column restricted after a
     * range.
     */
    boolean goesPastRange;

    /** The custom index that {@code expr(index, ...)} names, if any. */
    @Nullable
    Index searched;

    enum Purpose {
        READ,
        WRITE,
        VIEW
    }

    WhereClause(Table table) {
        this.table = table;
        this.isUncertain = table.isPartial();
    }

    /**
     * Reads the {@code WHERE} clause of a materialized view on {@code base}. Throws {@link RefusedException} if it is invalid.
     */
    public static WhereClause ofView(List<Relation> relations, Table base, Catalog catalog) {
        WhereClause where = of(relations, base, new TermChecker(catalog, base), Purpose.VIEW);
        if (where.refusal != null && !where.isUncertain) {
            throw new RefusedException(where.refusal);
        }
        return where;
    }

    static WhereClause of(List<Relation> relations, Table table, TermChecker values, Purpose purpose) {
        WhereClause where = new WhereClause(table);
        RestrictionBuilder reader = new RestrictionBuilder(table, values);
        for (Relation relation : relations) {
            try {
                where.add(relation, reader, purpose);
            } catch (RefusedException refused) {
                where.refuse(refused.finding());
                where.isUncertain |= relation.subject().columns().stream().anyMatch(Name::isTemplated);
            }
        }
        return where;
    }

    void refuse(Finding finding) {
        refusal = refusal == null ? finding : refusal;
    }

    private void add(Relation relation, RestrictionBuilder reader, Purpose purpose) {
        Operator operator = relation.operator();
        if (relation.subject() instanceof ColumnReference.CustomIndex custom) {
            if (purpose != Purpose.READ || searched != null) {
                throw new RefusedException(
                        RestrictionBuilder.unsupported(relation, "`expr` can only be used in a query, and only once."));
            }
            searched = IndexSupport.plugIn(custom.index(), table);
            isUncertain = true;
        } else if (operator == Operator.IS_NOT) {
            if (purpose != Purpose.VIEW) {
                throw new RefusedException(
                        RestrictionBuilder.unsupported(relation, "IS NOT NULL can only be used to define a view.")
                                .withHelp("Key columns are never null. Filter out other nulls in the application."));
            }
            relation.subject().columns().forEach(name -> notNull.add(reader.column(name)));
        } else if (relation.subject() instanceof ColumnReference.Token) {
            merge(reader.read(relation), tokens);
        } else {
            Restriction restriction = reader.read(relation);
            if (purpose == Purpose.WRITE && (restriction.kind() == Kind.CONTAINS || restriction.kind() == Kind.LIKE)) {
                throw new RefusedException(RestrictionBuilder.unsupported(
                                relation, "A write finds its rows by primary key, never by what they contain.")
                        .withHelp("Query the keys first, then write each row by its key."));
            }
            add(restriction);
            if (restriction.kind() == Kind.LIKE) {
                IndexSupport.requireForLike(restriction, table);
            }
        }
    }

    void add(Restriction restriction) {
        Column.Role role = restriction.position() < 0
                ? Column.Role.REGULAR
                : restriction.column().role();
        if (role == Column.Role.CLUSTERING && !clustering.isEmpty()) {
            Restriction last = clustering.get(clustering.size() - 1);
            Restriction earlier = last.position() < restriction.position() ? last : restriction;
            goesPastRange |= last.position() != restriction.position()
                    && earlier.kind() == Kind.RANGE
                    && !IndexSupport.anyServes(table.indexes(), restriction);
        }
        merge(
                restriction,
                role == Column.Role.PARTITION ? partition : role == Column.Role.CLUSTERING ? clustering : others);
    }

    private static void merge(Restriction added, List<Restriction> sorted) {
        Restriction merged = added;
        for (Restriction present : sorted) {
            merged = present.overlaps(added) ? present.and(added) : merged;
        }
        sorted.removeIf(present -> present.overlaps(added));
        int at = sorted.size();
        while (at > 0 && sorted.get(at - 1).position() > merged.position()) {
            at--;
        }
        sorted.add(at, merged);
    }

    public Table table() {
        return table;
    }

    private @Nullable Restriction on(Column column) {
        for (Restriction restriction :
                column.role() == Column.Role.PARTITION ? partition : column.isKey() ? clustering : others) {
            for (Column restricted : restriction.columns()) {
                if (restricted.name().equals(column.name())) {
                    return restriction;
                }
            }
        }
        return null;
    }

    /** True for any condition on the column, {@code IS NOT NULL} too. */
    public boolean restricts(Column column) {
        return on(column) != null || notNull.contains(column);
    }

    /** Returns true if the column is restricted to a single value. */
    public boolean fixes(Column column) {
        Restriction restriction = on(column);
        return restriction != null && restriction.kind() == Kind.EQUAL;
    }

    /** Returns the restricted columns, except those that appear only in {@code IS NOT NULL} or {@code token(...)}. */
    public List<Column> columns() {
        return columns(all());
    }

    static List<Column> columns(List<Restriction> restrictions) {
        return restrictions.stream()
                .flatMap(restriction -> restriction.columns().stream())
                .toList();
    }

    List<Restriction> all() {
        List<Restriction> all = new ArrayList<>(partition);
        all.addAll(clustering);
        all.addAll(others);
        return all;
    }

    /** False if a condition was left out, because it is refused or not understood. */
    public boolean isSound() {
        return refusal == null;
    }

    /**
     * Returns true if an index that is not storage-attached answers a condition. Cassandra then chooses the index by
     * the stored data.
     */
    public boolean hasRivalToSai() {
        return table.indexes().stream()
                .filter(index -> index.kind() != Index.Kind.SAI)
                .anyMatch(index -> all().stream().anyMatch(each -> IndexSupport.serves(index, each)));
    }

    public boolean restrictsToken() {
        return !tokens.isEmpty();
    }

    /** The partition key columns that are not restricted by {@code =} or {@code IN}. */
    public List<Column> missingPartitionKey() {
        return unpinned(table.partitionKey());
    }

    List<Column> unpinned(List<Column> key) {
        List<Column> missing = new ArrayList<>(0);
        for (Column column : key) {
            Restriction restriction = on(column);
            if (restriction == null || !restriction.pins()) {
                missing.add(column);
            }
        }
        return missing;
    }

    static @Nullable Restriction first(Kind kind, List<Restriction> restrictions) {
        for (Restriction restriction : restrictions) {
            if (restriction.kind() == kind) {
                return restriction;
            }
        }
        return null;
    }

    /**
     * Counts the leading clustering restrictions that select slices: {@code =} or {@code IN} on a prefix of the key,
     * and then at most one range.
     */
    int sliced() {
        int position = 0;
        for (int i = 0; i < clustering.size(); i++) {
            Restriction restriction = clustering.get(i);
            if (restriction.position() != position || !(restriction.pins() || restriction.kind() == Kind.RANGE)) {
                return i;
            }
            position = restriction.pins() ? restriction.end() : -1;
        }
        return clustering.size();
    }

    /** Builds the error for the first clustering restriction that follows the {@link #sliced} ones. */
    Finding gap() {
        int sliced = sliced();
        Restriction stray = clustering.get(sliced);
        Restriction before = sliced == 0 ? null : clustering.get(sliced - 1);
        String cause = before != null && before.kind() == Kind.RANGE
                ? Identifiers.code(before.column().name()) + ", which comes before it, is restricted by a range"
                : KeyWording.are(table.clustering().subList(before == null ? 0 : before.end(), stray.position()))
                        + " not";
        return RestrictionRuleId.CLUSTERING_GAP
                .error(
                        stray.span(),
                        Identifiers.code(stray.column().name()) + " is restricted, but " + cause + ". "
                                + KeyWording.clusteredBy(table))
                .withHelp("Restrict clustering columns from the first on, with = or IN; only the last may be a range.");
    }

    /** Returns true if the key restrictions could, with some bound values, select no partition or no slice. */
    public boolean mayMatchNothing() {
        return (restrictsToken() && missingPartitionKey().isEmpty())
                || mayMatchNothing(tokens)
                || mayMatchNothing(partition)
                || mayMatchNothing(clustering.subList(0, sliced()));
    }

    /**
     * Returns true if the start of the slice may come after its end. Cassandra calls a function once for each end, so
     * this can happen with {@code uuid()} on any column, and with a clock function on a descending one.
     */
    boolean endsMayCross() {
        for (Restriction restriction : clustering) {
            if (restriction.pins() && mayComeOutReversed(restriction)) {
                return !unpinned(table.clustering()).isEmpty();
            }
        }
        return false;
    }

    private boolean mayComeOutReversed(Restriction pinned) {
        for (KnownValue value : pinned.test().values()) {
            boolean isFresh = value.state() == KnownValue.State.FRESH;
            boolean mayTick = value.state() == KnownValue.State.COMPUTED
                    && value.constant() == null
                    && first(Kind.RANGE, clustering) != null;
            if (pinned.column().descending() ? isFresh || mayTick : isFresh && value.type() == NativeType.UUID) {
                return true;
            }
        }
        return false;
    }

    static boolean mayMatchNothing(List<Restriction> restrictions) {
        for (Restriction restriction : restrictions) {
            if (restriction.mayMatchNothing()) {
                return true;
            }
        }
        return false;
    }
}

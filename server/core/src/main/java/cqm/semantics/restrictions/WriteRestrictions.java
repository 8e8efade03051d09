package cqm.semantics.restrictions;

import cqm.finding.CommonRuleId;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks that an {@code INSERT}, {@code UPDATE} or {@code DELETE} identifies its rows as Cassandra requires, and
 * describes those rows. It throws {@link RefusedException} if Cassandra would refuse the statement.
 */
public final class WriteRestrictions {
    private final WhereClause where;

    private WriteRestrictions(WhereClause where) {
        this.where = where;
    }

    /** Plans an {@code INSERT}, which writes the row whose key columns have these values. */
    public static WriteRestrictions ofInsert(
            Dml.Insert insert, Table table, List<Column> columns, List<KnownValue> values, boolean onlyStatic) {
        WhereClause where = new WhereClause(table);
        for (int i = 0; i < columns.size(); i++) {
            KnownValue value = values.get(i);
            if (columns.get(i).isKey()) {
                Restriction.Test test = new Restriction.Test(Operator.EQUAL, false, List.of(value), value.span());
                where.add(Restriction.of(Kind.EQUAL, List.of(columns.get(i)), table, test));
            }
        }
        List<Column> missing = where.missingPartitionKey();
        if (!(onlyStatic && where.clustering.isEmpty()) && !(insert.json() == null && namesShortRow(where))) {
            missing.addAll(where.unpinned(table.clustering()));
        }
        if (!missing.isEmpty()) {
            throw new RefusedException(RestrictionRuleId.ROW_NOT_IDENTIFIED
                    .error(
                            insert.table().span(),
                            "INSERT needs the whole primary key, and " + KeyWording.are(missing) + " missing.")
                    .withHelp(primaryKey(table)));
        }
        return new WriteRestrictions(where);
    }

    /** Plans an {@code UPDATE} or {@code DELETE}. Only a {@code DELETE} may name a range of rows. */
    public static WriteRestrictions of(
            Dml.Modification write, List<Relation> relations, Table table, TermChecker values, boolean onlyStatic) {
        WhereClause where = WhereClause.of(relations, table, values, WhereClause.Purpose.WRITE);
        if (where.refusal != null) {
            throw new RefusedException(where.refusal);
        }
        boolean deletes = write instanceof Dml.Delete;
        String verb = deletes ? "DELETE" : "UPDATE";
        Span span = relations.isEmpty()
                ? write.table().span()
                : relations.get(0).span().to(relations.get(relations.size() - 1).span());
        if (!where.missingPartitionKey().isEmpty()) {
            throw new RefusedException(CommonRuleId.QUERY_LACKS_PARTITION_KEY
                    .error(
                            span,
                            KeyWording.lacksPartitionKey(verb, where)
                                    + " Cassandra refuses it, because the partition key decides which nodes hold the row.")
                    .withHelp("A write cannot search. Query the keys first, then write each row by its key."));
        }
        if (!where.others.isEmpty()) {
            throw new RefusedException(RestrictionRuleId.RESTRICTION_UNSUPPORTED
                    .error(
                            where.others.get(0).span(),
                            verb + " finds its rows by primary key, and "
                                    + KeyWording.are(WhereClause.columns(where.others)) + " not in it.")
                    .withHelp("To write only where a column has some value, test it after IF."));
        }
        if (onlyStatic && !where.clustering.isEmpty()) {
            throw new RefusedException(RestrictionRuleId.RESTRICTION_UNSUPPORTED
                    .error(
                            where.clustering.get(0).span(),
                            "Only static columns are written, so "
                                    + KeyWording.list(WhereClause.columns(where.clustering)) + " cannot be restricted.")
                    .withHelp("A static column belongs to the whole partition: give only the partition key."));
        }
        WriteRestrictions plan = new WriteRestrictions(where);
        if (!deletes && !onlyStatic && !namesShortRow(where)) {
            plan.requireWholeRows("UPDATE", span);
        } else if (where.sliced() < where.clustering.size()) {
            throw new RefusedException(where.gap());
        }
        return plan;
    }

    /** A row of a compact table may leave out the last of its clustering columns. */
    private static boolean namesShortRow(WhereClause where) {
        return where.table().storage() == Table.Storage.COMPACT
                && !where.clustering.isEmpty()
                && where.sliced() == where.clustering.size()
                && where.clustering.stream().allMatch(Restriction::pins);
    }

    public void requireWholeRows(String subject, Span span) {
        List<Column> missing = where.unpinned(where.table().clustering());
        if (!missing.isEmpty()) {
            throw new RefusedException(RestrictionRuleId.ROW_NOT_IDENTIFIED
                    .error(
                            span,
                            subject + " needs the whole primary key, and " + KeyWording.are(missing)
                                    + " not restricted by = or IN.")
                    .withHelp(primaryKey(where.table())));
        }
    }

    private static String primaryKey(Table table) {
        return "The primary key of " + Identifiers.code(table.name().name()) + " is "
                + KeyWording.tuple(table.primaryKey()) + ".";
    }

    /** Refuses the keys that Cassandra cannot build: null, empty or too long. */
    public void requireKeyValues(boolean isConditional) {
        where.tokens.forEach(
                token -> token.tests().forEach(test -> test.values().forEach(KnownValue::compute)));
        KeyValueValidator.requirePresent(where.partition);
        if (!where.restrictsToken() && !WhereClause.mayMatchNothing(where.partition)) {
            KeyValueValidator.requireStorablePartition(where.partition);
            if (!isConditional) {
                KeyValueValidator.requireWellFormed(where.partition);
            }
        }
        KeyValueValidator.requirePresent(where.clustering);
        if (!where.mayMatchNothing()) {
            KeyValueValidator.requireShort(where.clustering);
        }
    }

    public WhereClause where() {
        return where;
    }

    /** Returns the span of an {@code IN} that does not have exactly one value, or null if there is none. */
    public @Nullable Span list() {
        Restriction list = WhereClause.first(Kind.IN, where.all());
        return list == null ? null : list.span();
    }

    public boolean namesWholeRows() {
        return where.unpinned(where.table().clustering()).isEmpty();
    }

    public boolean mayNameNoRows() {
        return WhereClause.mayMatchNothing(where.clustering) || where.endsMayCross();
    }

    public List<KnownValue> partitionValues() {
        return values(where.partition);
    }

    /** Returns the values of the clustering columns. The list is empty for the partition's static row. */
    public List<KnownValue> clusteringValues() {
        return values(where.clustering);
    }

    private static List<KnownValue> values(List<Restriction> key) {
        return key.stream()
                .flatMap(restriction -> restriction.test().values().stream())
                .toList();
    }
}

package cqm.model.meaning;

import cqm.model.Model;
import cqm.model.QueryTable;
import cqm.model.table.TableLayout;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds the record of a table's meaning to CQL that will run on a cluster: an exported script or a migration. The record
 * is never put in the user's own files, where it would go stale with the next edit of the query.
 */
public final class MeaningRecords {
    private MeaningRecords() {}

    /** The table with its layout's meaning in its comment, in place of any earlier record. */
    public static Table addTo(Table table, TableLayout layout) {
        TableComment comment = TableComment.of(table);
        return comment == null ? table : comment.with(MeaningBuilder.of(layout)).setOn(table);
    }

    /**
     * The text of one of the model's own statements. If it creates one of the model's tables, or gives it another comment, the
     * table's meaning is added to the comment.
     */
    public static String addTo(Segment segment, Model model, Catalog catalog) {
        QueryTable home = segment.statement() instanceof Ddl ddl
                ? model.home(ddl.subject().name().value())
                : null;
        TableLayout layout = home == null ? null : home.layout(catalog);
        if (layout == null || !isAbout((Ddl) segment.statement(), layout.table())) {
            return segment.text();
        }
        if (segment.statement() instanceof Ddl.AlterTable alter
                && alter.alteration() instanceof Alteration.SetOptions set) {
            return withRecord(segment.text(), set.options(), layout);
        }
        if (!(segment.statement() instanceof Ddl.CreateTable create)) {
            return segment.text();
        }
        int end = create.span().end();
        boolean hasOptions = end > create.body().end();
        // A placeholder for the whole WITH clause may be empty, and then no AND can follow it.
        boolean isTemplated = hasOptions && create.properties().equals(Ddl.Properties.NONE);
        if (isTemplated || commentAmong(create.properties().options()) != null) {
            return withRecord(segment.text(), create.properties().options(), layout);
        }
        String clause = (hasOptions ? "\n  AND " : " WITH ") + TableComment.OPTION + " = "
                + new TableComment("", MeaningBuilder.of(layout)).cql();
        return new StringBuilder(segment.text()).insert(end, clause).toString();
    }

    /** True if the statement has a record, and so was printed for one of a model's tables. */
    public static boolean isIn(Ddl.CreateTable create) {
        TableComment comment = TableComment.of(commentAmong(create.properties().options()));
        return comment != null && comment.meaning() != null;
    }

    private static boolean isAbout(Ddl statement, Table table) {
        return ObjectName.of(statement.subject(), "").mayBe(table.name());
    }

    private static String withRecord(String source, List<Ddl.Option> options, TableLayout layout) {
        Expr written = commentAmong(options);
        TableComment comment = TableComment.of(written);
        return written == null || comment == null
                ? source
                : new StringBuilder(source)
                        .replace(
                                written.span().start(),
                                written.span().end(),
                                comment.with(MeaningBuilder.of(layout)).cql())
                        .toString();
    }

    private static @Nullable Expr commentAmong(List<Ddl.Option> options) {
        return options.stream()
                .filter(option -> option.name().value().equals(TableComment.OPTION))
                .map(Ddl.Option::value)
                .findFirst()
                .orElse(null);
    }
}

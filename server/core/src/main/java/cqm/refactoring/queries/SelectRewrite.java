package cqm.refactoring.queries;

import cqm.context.RuleContext;
import cqm.finding.SegmentEdit;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.semantics.dml.DmlValidator;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Helps quick fixes to edit a {@code SELECT}, and to test whether Cassandra would accept the result. */
public record SelectRewrite(Dml.Select select, Table table, RuleContext context) {
    private static final Pattern BLANK_LINE = Pattern.compile("(?m)^[ \\t]*\\R");

    /** How the query would read {@code on} after the edits, which touch only the query; null if it would be refused. */
    @Nullable
    ReadPlan planAfter(List<SegmentEdit> edits, Table on) {
        String text = TextEdit.applyAll(
                edits.stream()
                        .map(edit -> new TextEdit(edit.span(), edit.text()))
                        .toList(),
                text());
        Segment edited = parse(text);
        if (!edited.errors().isEmpty() || !(edited.statement() instanceof Dml.Select query)) {
            return null;
        }
        ReadPlan plan = ReadPlan.of(query, on, context.catalog());
        return plan.refusal() == null && plan.where().isSound() && (accepts(query, on) || hasOtherFault())
                ? plan
                : null;
    }

    /**
     * True if the query would be rejected even without its conditions and ordering. That error is reported once this
     * one is fixed.
     */
    private boolean hasOtherFault() {
        Dml.Select bare = new Dml.Select(
                select.json(),
                select.distinct(),
                select.selectors(),
                select.selection(),
                select.table(),
                List.of(),
                List.of(),
                List.of(),
                select.perPartitionLimit(),
                select.limit(),
                null,
                select.span());
        return !accepts(bare, table);
    }

    /** True if a query that works on the table now would be rejected on the changed table. */
    boolean breaksAnother(Table changed) {
        return context.statementsOn(table).stream()
                .anyMatch(use -> use.statement() instanceof Dml.Select other
                        && accepts(other, table)
                        && !accepts(other, changed));
    }

    private boolean accepts(Dml.Select query, Table on) {
        return DmlValidator.accepts(
                query, on, context.catalog(), context.settings().target());
    }

    Segment parse(String statement) {
        return SourceFile.parse(context.segment().file(), statement).segments().get(0);
    }

    List<SegmentEdit> withoutFiltering() {
        Span clause = select.allowFiltering();
        if (clause == null) {
            return List.of();
        }
        String before = text().substring(0, clause.start()).stripTrailing();
        String lastLine = before.substring(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
        boolean afterComment = lastLine.contains("--") || lastLine.contains("//");
        return List.of(SegmentEdit.of(new Span(afterComment ? clause.start() : before.length(), clause.end()), ""));
    }

    /** The edit that adds DDL for this query. {@code statements} takes the current keyspace and returns the DDL. */
    SegmentEdit adding(String subject, UnaryOperator<String> statements) {
        SegmentEdit elsewhere = context.addToSchema(table, subject, statements);
        return elsewhere != null ? elsewhere : above(context.segment(), select, table, statements);
    }

    /**
     * Inserts DDL above a statement and its leading comment. {@code use} is the part of the statement that names the
     * table.
     */
    static SegmentEdit above(Segment segment, Dml.OnTable use, Table table, UnaryOperator<String> statements) {
        String lead = segment.text().substring(0, segment.statement().span().start());
        int start = 0;
        for (Matcher blank = BLANK_LINE.matcher(lead); blank.find(); ) {
            boolean inComment = lead.lastIndexOf("/*", blank.start()) > lead.lastIndexOf("*/", blank.start());
            start = inComment ? start : blank.end();
        }
        // Qualify table names with the keyspace only if the statement does.
        String keyspace = use.table().keyspace() == null ? table.name().keyspace() : "";
        return SegmentEdit.insert(start, statements.apply(keyspace) + "\n\n").in(segment);
    }

    private String text() {
        return context.segment().text();
    }
}

package cqm.ide.decoration;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.parse.SourceFile;
import cqm.print.KeyRoles;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.sizing.SizeEstimate;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Statement;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Inlay hints: the role of each key column, the size of a partition, and the column that a value goes to. */
public final class InlayHints {
    /**
     * An {@code INSERT} needs this many columns to get hints. In a shorter one, values are easy to match with columns.
     */
    private static final int LONG_LIST = 4;

    /** One inlay hint. {@code leads} is true if it describes the text after it, and false for the text before it. */
    public record Hint(int offset, String label, String tooltip, boolean leads) {}

    private final List<Hint> hints = new ArrayList<>();
    private final Span range;
    private int start;

    private InlayHints(Span range) {
        this.range = range;
    }

    public static List<Hint> in(Analysis analysis, SourceFile file, Span range) {
        InlayHints found = new InlayHints(range);
        for (int index = Math.max(0, file.indexAt(range.start())), last = file.indexAt(range.end());
                index <= last;
                index++) {
            found.start = file.startOf(index);
            found.statement(analysis, file, index);
        }
        return found.hints;
    }

    private void statement(Analysis analysis, SourceFile file, int index) {
        Statement statement = file.segments().get(index).statement();
        if (statement instanceof Dml dml) {
            dml.parts().forEach(this::values);
        } else if (statement instanceof Declaration.Query query) {
            size(query.name(), analysis.context(file.id(), index));
        } else if (statement instanceof Ddl.CreateTable
                || statement instanceof Ddl.CreateView
                || statement instanceof Ddl.AlterTable) {
            RuleContext context = analysis.context(file.id(), index);
            QualifiedName name = ((Ddl) statement).subject();
            size(name.name(), context);
            Table table = analysis.catalogAfter(file.id(), index)
                    .find(Table.class, context.catalog().resolve(name));
            if (table != null) {
                marks(statement, table);
            }
        }
    }

    private void marks(Statement statement, Table table) {
        if (statement instanceof Ddl.CreateTable create) {
            create.columns().forEach(column -> mark(column.name(), wholeOf(column, create), table));
        } else if (statement instanceof Ddl.CreateView view) {
            Stream.concat(view.key().partition().stream(), view.key().clustering().stream())
                    .forEach(name -> mark(name, name.span(), table));
        } else if (statement instanceof Ddl.AlterTable alter && alter.alteration() instanceof Alteration.Add add) {
            add.columns().forEach(column -> mark(column.name(), column.span(), table));
        }
    }

    /** Returns the column's span including any inline {@code PRIMARY KEY}, so that the hint comes after both. */
    private static Span wholeOf(Ddl.ColumnDefinition column, Ddl.CreateTable create) {
        return create.keys().stream()
                .filter(key -> key.onColumn() && key.partition().contains(column.name()))
                .map(Ddl.PrimaryKey::span)
                .filter(key -> key.end() > column.span().end())
                .findFirst()
                .map(column.span()::to)
                .orElse(column.span());
    }

    private void mark(Name name, Span after, Table table) {
        Column column = table.column(name.value());
        if (column != null && column.role() != Column.Role.REGULAR) {
            add(after.end(), KeyRoles.hint(column), Prose.capital(KeyRoles.describe(table, column)), false);
        }
    }

    private void size(Name name, RuleContext context) {
        SizeEstimate estimate = range.touches(start + name.span().end()) ? SizeLookup.at(context) : null;
        SizeEstimate.Partition partition =
                estimate == null || estimate.workload().claims().isEmpty() ? null : estimate.partition();
        if (partition != null && partition.bound() != SizeEstimate.Bound.ONE_ROW) {
            boolean grows = partition.bound() == SizeEstimate.Bound.NONE;
            add(
                    name.span().end(),
                    (partition.isCeiling() ? "≤ " : "≈ ") + partition.describe() + (grows ? " and growing" : ""),
                    "The largest partition" + (grows ? ", after ten years" : "")
                            + ". Hover on the name to see how this is estimated.",
                    false);
        }
    }

    private void values(Dml.OnTable statement) {
        if (statement instanceof Dml.Insert insert && insert.columns().size() >= LONG_LIST) {
            for (int i = 0;
                    i < Math.min(insert.columns().size(), insert.values().size());
                    i++) {
                Name column = insert.columns().get(i);
                Expr value = insert.values().get(i);
                boolean saysSo = value instanceof Expr.Marker marker
                        && marker.name() != null
                        && marker.name().value().equals(column.value());
                if (!saysSo) {
                    add(value.span().start(), column.written() + ":", "", true);
                }
            }
        }
    }

    private void add(int offset, String label, String tooltip, boolean leads) {
        if (range.touches(start + offset)) {
            hints.add(new Hint(start + offset, label, tooltip, leads));
        }
    }
}

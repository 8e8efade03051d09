package cqm.semantics.dml;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.ddl.common.TypeValidator;
import cqm.semantics.dialect.Feature;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.functions.FunctionResolver;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up every column, function and type that one statement names. */
final class NameLookup {
    private final Table table;
    private final Catalog catalog;
    private final Target target;
    private final List<Finding> findings;
    private boolean allKnown = true;

    NameLookup(Table table, Catalog catalog, Target target, List<Finding> findings) {
        this.table = table;
        this.catalog = catalog;
        this.target = target;
        this.findings = findings;
    }

    /**
     * Reports the unknown names. Returns false if a column is unknown or a placeholder, so that further checks must be
     * skipped.
     */
    boolean resolve(Dml.OnTable statement) {
        if (statement instanceof Dml.Select select) {
            for (Dml.Selector selector : select.selectors()) {
                expression(selector.value());
            }
            relations(select.where());
            select.groupBy().forEach(group -> aliasable(select, group));
            for (Dml.Ordering ordering : select.orderBy()) {
                aliasable(select, new Expr.Column(ordering.column()));
                expression(ordering.nearestTo());
            }
        } else if (statement instanceof Dml.Insert insert) {
            insert.columns().forEach(this::column);
            insert.values().forEach(this::expression);
        } else if (statement instanceof Dml.Update update) {
            for (Dml.Assignment assignment : update.assignments()) {
                subject(assignment.subject());
                expression(assignment.value());
            }
            relations(update.where());
        } else if (statement instanceof Dml.Delete delete) {
            delete.subjects().forEach(this::subject);
            relations(delete.where());
        }
        if (statement instanceof Dml.Modification write) {
            relations(write.conditions().relations());
        }
        return allKnown;
    }

    private void aliasable(Dml.Select select, Expr expr) {
        if (expr instanceof Expr.Column column && table.column(column.name().value()) == null) {
            for (Dml.Selector selector : select.selectors()) {
                Name alias = selector.alias();
                if (alias != null && alias.value().equals(column.name().value())) {
                    allKnown = false;
                    Finding finding = CommonRuleId.UNKNOWN_COLUMN.error(
                            expr.span(),
                            Identifiers.code(alias.value()) + " is an alias, which only names a column of the result.");
                    findings.add(
                            selector.value() instanceof Expr.Column real
                                    ? finding.suggesting(
                                            expr.span(), real.name().written())
                                    : finding);
                    return;
                }
            }
        }
        expression(expr);
    }

    private void relations(List<Relation> relations) {
        for (Relation relation : relations) {
            subject(relation.subject());
            expression(relation.value());
        }
    }

    private void subject(ColumnReference subject) {
        subject.columns().forEach(this::column);
        if (subject instanceof ColumnReference.Element element) {
            expression(element.key());
        }
    }

    private void expression(@Nullable Expr expr) {
        if (!(expr instanceof Expr.Literal || expr instanceof Expr.Marker)) {
            ExprWalker.walk(expr, this::visit);
        }
    }

    private void visit(Expr expr) {
        if (expr instanceof Expr.Column column) {
            column(column.name());
        } else if (expr instanceof Expr.Call call) {
            Finding finding = new FunctionResolver(catalog, table).check(call.function(), target);
            if (finding != null) {
                findings.add(finding);
            }
            if (!Feature.TIMES_OF_PARTS.isIn(target) && asksTimesOfParts(call)) {
                findings.add(Feature.TIMES_OF_PARTS.lacking(call.span(), target));
            }
            // On other targets, the function may be the vendor's, or a user's with the name of a later built-in one.
            allKnown &= Feature.KNOWN_FUNCTIONS.isIn(target) || FunctionResolver.isBuiltIn(call.function(), target);
        } else if (expr instanceof Expr.Hint hint) {
            TypeValidator.of(hint.type(), table.name().keyspace(), catalog, findings::add);
        }
    }

    private boolean asksTimesOfParts(Expr.Call call) {
        String function = call.function().name().value();
        return (function.equals("writetime") || function.equals("ttl"))
                && ExprWalker.columns(call).stream()
                        .map(name -> table.column(name.value()))
                        .anyMatch(column -> column != null && column.type().isMultiCell());
    }

    private void column(Name name) {
        if (table.column(name.value()) != null) {
            return;
        }
        allKnown = false;
        if (name.isTemplated() || table.columns().keySet().stream().anyMatch(Placeholders::occurIn)) {
            return;
        }
        Finding finding = UnknownNames.column(name, table);
        String other = table.columns().keySet().stream()
                .filter(name.value()::equalsIgnoreCase)
                .findFirst()
                .orElse(null);
        findings.add(
                other == null
                        ? finding
                        : finding.withHelp(
                                "A name in double quotes is case-sensitive, and a name without them is read as lower case. Did you mean "
                                        + Identifiers.code(other) + "?"));
    }
}

package cqm.ide.hover;

import cqm.context.RuleContext;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.table.CopiedColumn;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.SelectNotes;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteScript;
import cqm.model.write.WriteStep;
import cqm.print.KeyRoles;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Hovers on a model's types, members, queries and writes. */
final class ModelHover {
    private final Model model;
    private final Catalog catalog;
    private final RuleContext context;

    ModelHover(Model model, RuleContext context) {
        this.model = model;
        this.catalog = context.finalCatalog();
        this.context = context;
    }

    HoverText type(EntityType type) {
        String members = type.members().values().stream()
                .map(member -> "  " + declaration(member) + "\n")
                .collect(Collectors.joining());
        HoverText page = new HoverText()
                .block(
                        "cqm",
                        (type.isRelationship() ? "relationship " : "entity ") + type.name() + " {\n" + members + "}");
        List<String> tables = layouts(type).stream()
                .filter(layout -> layout.values().values().stream()
                        .anyMatch(value -> value instanceof ColumnValue.OfPath of
                                && of.path().steps().stream().anyMatch(step -> type.isA(step.owner()))))
                .map(layout -> HoverText.name(layout.name()))
                .toList();
        return page.text(type.notes().documentation())
                .markdown(tables.isEmpty() ? "No table stores it." : "Stored in " + Prose.and(tables) + ".");
    }

    HoverText member(Member member) {
        HoverText page = new HoverText()
                .block("cqm", member.owner() + "." + declaration(member))
                .text(member.notes().documentation());
        if (member.isKey()) {
            page.markdown("**Part of the key** of " + HoverText.code(member.owner())
                    + ". Every table with a row for each " + HoverText.code(member.owner())
                    + " stores it, so that one instance never overwrites another.");
        }
        EntityType owner = model.type(member.owner());
        List<String> copies = new ArrayList<>();
        for (TableLayout layout : owner == null ? List.<TableLayout>of() : layouts(owner)) {
            for (CopiedColumn copy : CopiedColumn.of(member, List.of(layout))) {
                Column column = copy.column();
                copies.add(
                        "- " + HoverText.code(Identifiers.quote(layout.name()) + "." + Identifiers.quote(column.name()))
                                + ": " + KeyRoles.describe(layout.table(), column));
            }
        }
        return copies.isEmpty()
                ? page.markdown("No table stores it.")
                : page.markdown("Stored in " + Prose.count(copies.size(), "column") + ":")
                        .markdown(String.join("\n", copies));
    }

    private List<TableLayout> layouts(EntityType type) {
        return QueryTable.layouts(model.homesWith(type), catalog);
    }

    private static String declaration(Member member) {
        String end = member.end() == null ? "" : member.end().name().toLowerCase(Locale.ROOT) + " ";
        return member.name() + " " + end
                + (member.target() == null ? member.type().cql() : member.target())
                + (member.isKey() && end.isEmpty() ? " @key" : "");
    }

    HoverText query(ModelQuery query) {
        TableLayout layout = model.layout(query, catalog);
        BoundQuery bound = query.bound();
        if (layout == null || bound == null) {
            return new HoverText()
                    .markdown("**Query** " + HoverText.name(query.name()))
                    .text(query.notes().documentation());
        }
        TableHover table = new TableHover(layout.table(), context);
        HoverText page = table.summary();
        QuerySelect read = new QuerySelect(bound, layout);
        QueryCompatibility.Mismatch mismatch = QueryCompatibility.mismatch(read, catalog);
        if (mismatch != null) {
            page.markdown("Table " + HoverText.name(layout.name()) + " does not serve this query: "
                    + HoverText.sentence(mismatch.reason()) + ".");
        } else {
            page.markdown(repetition(read) + ReadHover.describe(read.plan(catalog), bound.limit() != null))
                    .list(SelectNotes.of(read))
                    .block("cql", read.cql(model.keyspace()));
        }
        page.text(query.notes().documentation());
        if (!layout.isWritten()) {
            page.markdown("cqm derives this table from the query, since no `CREATE TABLE` defines it:");
        }
        return table.details(page);
    }

    /**
     * Returns a sentence saying that the query takes several statements, or nothing if it takes one. The description of
     * the order that follows is true only within one statement.
     */
    private static String repetition(QuerySelect read) {
        return read.repeatedFor().isEmpty()
                ? ""
                : "The application sends one statement for each " + HoverText.names(read.repeatedFor())
                        + ", and combines their rows. Each statement: ";
    }

    HoverText write(ModelWrite write) {
        HoverText page = new HoverText()
                .markdown("**Write** " + HoverText.name(write.name()))
                .text(write.origin().segment().notes().documentation());
        List<WriteStep> steps = write.steps(QueryTable.layouts(model.homes(), catalog));
        if (steps.isEmpty()) {
            return write.bound() == null ? page : page.markdown("No table stores what it changes.");
        }
        long tables = steps.stream().map(step -> step.table().name()).distinct().count();
        long repeated = steps.stream().filter(step -> step.repetition() != null).count();
        page.markdown("This write takes " + Prose.count(steps.size(), "statement") + " on "
                + Prose.count(tables, "table")
                + (repeated == 0
                        ? "."
                        : ". The application must repeat " + repeated + " of them, as the comments below say."));
        return page.block("cql", WriteScript.print(steps).strip());
    }
}

package cqm.ide.hover;

import cqm.ide.KeyRoles;
import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.Write;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.query.BoundQuery;
import cqm.model.table.Copy;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.ReadNotes;
import cqm.model.table.Serving;
import cqm.model.write.Step;
import cqm.model.write.WriteScript;
import cqm.rules.Context;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.syntax.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Hovers on a model's types, members, queries and writes. */
final class ModelHover {
    private final Model model;
    private final Catalog catalog;
    private final Context context;

    ModelHover(Model model, Context context) {
        this.model = model;
        this.catalog = context.finalCatalog();
        this.context = context;
    }

    Page type(EntityType type) {
        String members = type.members().values().stream()
                .map(member -> "  " + declaration(member) + "\n")
                .collect(Collectors.joining());
        Page page = new Page()
                .block(
                        "cqm",
                        (type.isRelationship() ? "relationship " : "entity ") + type.name() + " {\n" + members + "}");
        List<String> tables = layouts(type).stream()
                .filter(layout -> layout.values().values().stream()
                        .anyMatch(value -> value instanceof cqm.model.query.Value.OfPath of
                                && of.path().steps().stream().anyMatch(step -> type.isA(step.owner()))))
                .map(layout -> Page.name(layout.name()))
                .toList();
        return page.text(type.notes().documentation())
                .markdown(tables.isEmpty() ? "No table stores it." : "Stored in " + Prose.and(tables) + ".");
    }

    Page member(Member member) {
        Page page = new Page()
                .block("cqm", member.owner() + "." + declaration(member))
                .text(member.notes().documentation());
        if (member.isKey()) {
            page.markdown("**Part of the key** of " + Page.code(member.owner())
                    + ". Every table with a row for each " + Page.code(member.owner())
                    + " stores it, so that one instance never overwrites another.");
        }
        EntityType owner = model.type(member.owner());
        List<String> copies = new ArrayList<>();
        for (Layout layout : owner == null ? List.<Layout>of() : layouts(owner)) {
            for (Copy copy : Copy.of(member, List.of(layout))) {
                Column column = copy.column();
                copies.add("- " + Page.code(Identifiers.quote(layout.name()) + "." + Identifiers.quote(column.name()))
                        + ": " + KeyRoles.describe(layout.table(), column));
            }
        }
        return copies.isEmpty()
                ? page.markdown("No table stores it.")
                : page.markdown("Stored in " + Prose.count(copies.size(), "column") + ":")
                        .markdown(String.join("\n", copies));
    }

    private List<Layout> layouts(EntityType type) {
        return Home.layouts(model.homesWith(type), catalog);
    }

    private static String declaration(Member member) {
        String end = member.end() == null ? "" : member.end().name().toLowerCase(Locale.ROOT) + " ";
        return member.name() + " " + end
                + (member.target() == null ? member.type().cql() : member.target())
                + (member.isKey() && end.isEmpty() ? " @key" : "");
    }

    Page query(Query query) {
        Layout layout = model.layout(query, catalog);
        BoundQuery bound = query.bound();
        if (layout == null || bound == null) {
            return new Page()
                    .markdown("**Query** " + Page.name(query.name()))
                    .text(query.notes().documentation());
        }
        TableHover table = new TableHover(layout.table(), context);
        Page page = table.summary();
        Read read = new Read(bound, layout);
        Serving.Mismatch mismatch = Serving.mismatch(read, catalog);
        if (mismatch != null) {
            page.markdown("Table " + Page.name(layout.name()) + " does not serve this query: "
                    + Page.sentence(mismatch.reason()) + ".");
        } else {
            page.markdown(repetition(read) + ReadHover.describe(read.plan(catalog), bound.limit() != null))
                    .list(ReadNotes.of(read))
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
    private static String repetition(Read read) {
        return read.repeatedFor().isEmpty()
                ? ""
                : "The application sends one statement for each " + Page.names(read.repeatedFor())
                        + ", and combines their rows. Each statement: ";
    }

    Page write(Write write) {
        Page page = new Page()
                .markdown("**Write** " + Page.name(write.name()))
                .text(write.origin().segment().notes().documentation());
        List<Step> steps = write.steps(Home.layouts(model.homes(), catalog));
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

package cqm.analysis;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.migration.ReplacementTable;
import cqm.migration.TableFollowUp;
import cqm.programs.Programs;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.text.Prose;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a fix that edits an existing migration into a fix that adds a new one. It applies the edits to a copy of the
 * analysis and compares the resulting table with the current one, so it works for any rule's fix.
 */
final class FollowUpMigrations {
    record Offer(QuickFix remedy, boolean losesData) {}

    private final Fix fix;
    private final RuleContext context;
    private final Analysis analysis;

    private final List<SegmentEdit> edits = new ArrayList<>();
    private final List<SegmentEdit> inPrograms = new ArrayList<>();
    private final List<String> newTables = new ArrayList<>();
    private final List<String> dropped = new ArrayList<>();

    private FollowUpMigrations(Fix fix, RuleContext context, Analysis analysis) {
        this.fix = fix;
        this.context = context;
        this.analysis = analysis;
    }

    static boolean editsMigration(SegmentEdit edit, Analysis analysis) {
        return edit.migration() == null && isInMigration(Objects.requireNonNull(edit.segment()), analysis);
    }

    private static boolean isInMigration(Segment segment, Analysis analysis) {
        return analysis.scriptOf(segment.file()).isMigration();
    }

    /** Returns the rewritten fix, or an empty list if a new migration cannot do what the fix does. */
    static List<Offer> of(Fix fix, Finding finding, RuleContext context, Analysis analysis) {
        // A later migration cannot help a statement that fails, or one that reads or writes rows.
        if (isInMigration(context.segment(), analysis)
                && (finding.isError() || !(context.statement() instanceof Ddl))) {
            return List.of();
        }
        FollowUpMigrations followUps = new FollowUpMigrations(fix, context, analysis);
        Offer offer = followUps.translate() ? followUps.offer() : null;
        return offer == null ? List.of() : List.of(offer);
    }

    private boolean translate() {
        List<SegmentEdit> ofSchema = new ArrayList<>();
        for (SegmentEdit edit : fix.edits()) {
            if (!editsMigration(edit, analysis)) {
                edits.add(edit);
            } else if (!(Objects.requireNonNull(edit.segment()).statement() instanceof Dml)) {
                // A migration's reads and writes ran against the old schema, and are left as they are.
                ofSchema.add(edit);
            }
        }
        if (ofSchema.isEmpty()) {
            return !edits.isEmpty();
        }
        Map<ObjectName, FileId> tables = new LinkedHashMap<>();
        for (SegmentEdit edit : ofSchema) {
            Segment segment = Objects.requireNonNull(edit.segment());
            if (segment.isRollback()
                    || !analysis.scriptOf(segment.file()).definesSchema()
                    || !(segment.statement() instanceof Ddl ddl)
                    || !(ddl instanceof Ddl.CreateTable
                            || ddl instanceof Ddl.AlterTable
                            || ddl instanceof Ddl.CreateIndex)) {
                return false;
            }
            tables.putIfAbsent(analysis.context(segment).catalog().resolve(ddl.subject()), segment.file());
        }
        Analysis rewritten = new TrialEdit(EditPlacement.everywhere(ofSchema, analysis), analysis).after();
        return tables.entrySet().stream().allMatch(table -> follow(table.getKey(), table.getValue(), rewritten));
    }

    /** Adds the edits that bring one table to the form that it would have if its migrations were rewritten. */
    private boolean follow(ObjectName name, FileId migration, Analysis rewritten) {
        Catalog catalog = analysis.context(migration, 0).finalCatalog();
        Table now = catalog.find(Table.class, name);
        Table wanted = rewritten.context(migration, 0).finalCatalog().find(Table.class, name);
        String next = ReplacementTable.nameAfter(name.name());
        // If the table already has a replacement, it is about to be dropped, so there is no point in changing it.
        if (now == null
                || wanted == null
                || now.isPartial()
                || wanted.isPartial()
                || catalog.find(Table.class, new ObjectName(name.keyspace(), next)) != null) {
            return false;
        }
        TableFollowUp change = new TableFollowUp(now, wanted);
        if (change.needsNewTable()) {
            add(migration, "create_" + next, keyspace -> ReplacementTable.create(wanted, next, keyspace));
            newTables.add(Identifiers.quote(next));
            repoint(now, Identifiers.quote(next));
            return true;
        }
        add(migration, "alter_" + name.name(), change::alterations);
        change.dropped().stream().map(Identifiers::quote).forEach(dropped::add);
        return !change.alterations("").isEmpty();
    }

    private void add(FileId migration, String subject, Function<String, List<String>> statements) {
        edits.add(SchemaAdditions.to(
                migration, subject, keyspace -> String.join("\n\n", statements.apply(keyspace)), analysis));
    }

    /** Makes the statements that use the table, and the queries of the finding's model, use its replacement. */
    private void repoint(Table table, String replacement) {
        for (Segment use : context.statementsOn(table)) {
            if (!isInMigration(use, analysis)) {
                for (Dml.OnTable part : ((Dml) use.statement()).parts()) {
                    if (ObjectName.of(part.table(), "").mayBe(table.name())) {
                        (Programs.isProgram(use.file()) ? inPrograms : edits)
                                .add(new SegmentEdit(use, part.table().name().span(), replacement));
                    }
                }
            }
        }
        if (context.segment().file().language() != Language.CQM) {
            return;
        }
        for (Segment segment : analysis.script(context.segment().file())) {
            if (segment.statement() instanceof Declaration.Query query) {
                Name using = query.using();
                if (using != null && using.value().equals(table.name().name())) {
                    edits.add(new SegmentEdit(segment, using.span(), replacement));
                } else if (using == null
                        && query.name().value().equals(table.name().name())) {
                    edits.add(SegmentEdit.insert(query.name().span().end(), " using " + replacement)
                            .in(segment));
                }
            }
        }
    }

    /**
     * Builds the offer. Either all programs switch to a new table or none does, so that no program reads a table which
     * another has stopped writing.
     */
    private @Nullable Offer offer() {
        List<SegmentEdit> all = new ArrayList<>(edits);
        all.addAll(inPrograms);
        Map<FileId, List<TextEdit>> placed = soundly(all);
        boolean leavesPrograms = placed == null && !inPrograms.isEmpty();
        if (leavesPrograms) {
            placed = soundly(edits);
        }
        return placed == null
                ? null
                : new Offer(new QuickFix(title(leavesPrograms), false, placed), !dropped.isEmpty());
    }

    /** Converts the edits to edits of files. Returns null if they cannot be made, or would cause a new error. */
    private @Nullable Map<FileId, List<TextEdit>> soundly(List<SegmentEdit> some) {
        Map<FileId, List<TextEdit>> placed = EditPlacement.of(some, analysis);
        return placed == null || new TrialEdit(placed, analysis).newError(placed.keySet()) != null ? null : placed;
    }

    private String title(boolean leavesPrograms) {
        if (edits.stream().allMatch(edit -> edit.migration() == null)) {
            return fix.title();
        }
        return fix.title()
                + (newTables.isEmpty()
                        ? ", in a new migration"
                        : ", in a migration that creates the empty table " + Prose.and(newTables))
                + (dropped.isEmpty() ? "" : ", which deletes the stored values of " + Prose.and(dropped))
                + (leavesPrograms ? "; programs stay on the old table" : "");
    }
}

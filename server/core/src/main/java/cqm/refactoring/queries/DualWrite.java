package cqm.refactoring.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.SegmentEdit;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.semantics.StatementValidator;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes a statement that writes a table write its copy too, in one logged batch, so that both changes happen or neither
 * does. A batch is changed for all its writes or for none.
 */
public final class DualWrite {
    private static final String INDENT = "  ";

    private final Segment segment;
    private final Table copy;
    /**
     * For each write in the statement that affects the copy, the matching write to the copy or why there can be none.
     */
    private final Map<Dml.OnTable, MirroredWrites.Result> mirrors = new LinkedHashMap<>();

    public DualWrite(Segment segment, Table original, Table copy) {
        this.segment = segment;
        this.copy = copy;
        for (Dml.OnTable write : partsOn(original, segment)) {
            MirroredWrites.Result mirror = MirroredWrites.of(write, segment.text(), original, copy);
            if (!(mirror instanceof MirroredWrites.Statements statements
                    && statements.texts().isEmpty())) {
                mirrors.put(write, mirror);
            }
        }
    }

    /** The reads and writes in a statement that name the table. */
    public static List<? extends Dml.OnTable> partsOn(Table table, Segment segment) {
        return segment.statement() instanceof Dml statement
                ? statement.parts().stream()
                        .filter(part -> ObjectName.of(part.table(), "").mayBe(table.name()))
                        .toList()
                : List.of();
    }

    Segment segment() {
        return segment;
    }

    /** The writes that change what the copy holds. */
    public List<Dml.OnTable> writes() {
        return List.copyOf(mirrors.keySet());
    }

    /** Why and how the statement has to be changed by hand; null if its text allows an automatic fix. */
    public @Nullable String obstacle() {
        List<? extends Dml.OnTable> parts = ((Dml) segment.statement()).parts();
        for (MirroredWrites.Result mirror : mirrors.values()) {
            if (mirror instanceof MirroredWrites.Obstacle obstacle) {
                return obstacle.advice();
            }
        }
        if (parts.stream()
                .anyMatch(part -> part instanceof Dml.Modification write
                        && write.conditions().isPresent())) {
            return "A batch with a condition cannot write two tables. Write the copy once this has been applied.";
        }
        if (isInProgram() && parts.stream().anyMatch(this::bindsByPosition)) {
            return "The program must supply the values for the copy too. Run this in one batch with: "
                    + Programs.withMarkers(String.join("; ", statements()));
        }
        return null;
    }

    /**
     * True if the edits would repeat named bind markers in a program. A driver can bind those by position too, and such
     * a program would then supply too few values.
     */
    public boolean repeatsMarkersInProgram() {
        return isInProgram()
                && mirrors.keySet().stream()
                        .flatMap(write -> MirroredWrites.valuesIn(write).stream())
                        .anyMatch(Expr.Marker.class::isInstance);
    }

    /** The edits that add the writes to the copy; empty if the statement has to be changed by hand. */
    public List<SegmentEdit> edits(RuleContext context) {
        if (mirrors.isEmpty() || obstacle() != null || !isAccepted(context)) {
            return List.of();
        }
        List<SegmentEdit> edits = new ArrayList<>();
        Span whole = segment.statement().span();
        if (segment.statement() instanceof Dml.Modification) {
            String gap = gapBefore(whole);
            String inner = isInProgram() ? gap : gap + INDENT;
            edits.add(SegmentEdit.insert(whole.start(), "BEGIN BATCH" + inner));
            edits.add(SegmentEdit.insert(whole.end(), following(statements(), inner) + ";" + gap + "APPLY BATCH"));
        } else if (segment.statement() instanceof Dml.Batch || !isInProgram()) {
            // TRUNCATE cannot be in a batch, and a program's string can hold only one statement.
            mirrors.forEach((write, mirror) -> edits.add(SegmentEdit.insert(
                    write.span().end(),
                    following(((MirroredWrites.Statements) mirror).texts(), gapBefore(write.span())))));
        }
        List<SegmentEdit> placed = edits.stream().map(edit -> edit.in(segment)).toList();
        return placed.stream().allMatch(context::canMake) ? placed : List.of();
    }

    private List<String> statements() {
        return mirrors.values().stream()
                .flatMap(mirror -> ((MirroredWrites.Statements) mirror).texts().stream())
                .toList();
    }

    private static String following(List<String> statements, String gap) {
        return statements.stream().map(statement -> ";" + gap + statement).collect(Collectors.joining());
    }

    /** The line break and indentation to put before an added statement. In a program's string, it is a single space. */
    private String gapBefore(Span statement) {
        String text = segment.text();
        int start = statement.start();
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
            start--;
        }
        return isInProgram() ? " " : "\n" + text.substring(start, statement.start());
    }

    private boolean bindsByPosition(Dml.OnTable write) {
        return MirroredWrites.valuesIn(write).stream()
                .anyMatch(value -> value instanceof Expr.Hole
                        || (value instanceof Expr.Marker
                                && segment.text().charAt(value.span().start()) != ':'));
    }

    /** True if the target database accepts the new statements inside a batch. */
    private boolean isAccepted(RuleContext context) {
        if (segment.statement() instanceof Dml.Truncate) {
            return true;
        }
        String text = "BEGIN BATCH " + String.join(";\n", statements()) + "; APPLY BATCH";
        Segment batch = SourceFile.parse(segment.file(), text).segments().get(0);
        return batch.errors().isEmpty()
                && StatementValidator.onData(batch, new WithCopy(context.catalog(), copy), context.settings()).stream()
                        .noneMatch(Finding::isError);
    }

    private boolean isInProgram() {
        return Programs.isProgram(segment.file());
    }

    /** A schema in which every table name leads to the copy, which may not have been created yet. */
    private record WithCopy(Catalog rest, Table copy) implements Catalog {
        @Override
        public String keyspace() {
            return rest.keyspace();
        }

        @Override
        public <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
            return kind == Table.class ? kind.cast(copy) : rest.find(kind, name);
        }

        @Override
        public <T extends SchemaObject> List<T> all(Class<T> kind) {
            return rest.all(kind);
        }

        @Override
        public Past past(Class<? extends SchemaObject> kind, ObjectName name) {
            return rest.past(kind, name);
        }

        @Override
        public boolean isInView(String keyspace) {
            return rest.isInView(keyspace);
        }
    }
}

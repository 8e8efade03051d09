package cqm.ide.fix;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.analysis.QuickFix;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.finding.Visibility;
import cqm.ide.symbol.ModelBindings;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the statements, in any file, whose fixes should also be offered at a given statement: a table's queries, a
 * query's table, and the tables that store an entity.
 */
final class RelatedStatements {
    /** The most files to search. A table may be used all over a code base, and this runs whenever the cursor moves. */
    private static final int MOST_FILES = 20;

    private final Analysis analysis;
    private final RuleContext context;
    private final Segment here;

    RelatedStatements(Analysis analysis, SourceFile file, int index) {
        this.analysis = analysis;
        this.context = analysis.context(file.id(), index);
        this.here = context.segment();
    }

    List<Problem> problems() {
        Set<Segment> related =
                statements().filter(segment -> segment != here).collect(Collectors.toCollection(LinkedHashSet::new));
        return related.stream()
                .map(Segment::file)
                .distinct()
                .filter(analysis.files()::contains)
                .limit(MOST_FILES)
                .flatMap(file -> analysis.problems(file).stream())
                .filter(problem -> matters(problem.finding()) && related.contains(segmentOf(problem)))
                .toList();
    }

    /**
     * True if the finding is important enough to offer its fixes here. Otherwise a table's infos would put a light bulb
     * on every statement that uses it, and its hints would put one on every entity.
     */
    private boolean matters(Finding finding) {
        if (here.statement() instanceof Dml) {
            return finding.severity() != Severity.INFO;
        }
        return here.statement() instanceof Declaration.Type
                ? finding.isListed()
                : finding.visibility() != Visibility.HIDDEN;
    }

    private Stream<Segment> statements() {
        Statement statement = here.statement();
        if (statement instanceof Ddl.CreateTable || statement instanceof Ddl.AlterTable) {
            Table table =
                    context.finalCatalog().find(Table.class, context.catalog().resolve(((Ddl) statement).subject()));
            return table == null
                    ? Stream.empty()
                    : Stream.concat(
                            segmentsOf(new ModelBindings(analysis).queriesOf(table)),
                            context.statementsOn(table).stream());
        } else if (statement instanceof Dml dml) {
            return dml.parts().stream()
                    .flatMap(part -> definitionOf(context.catalog().table(part.table())));
        } else if (statement instanceof Declaration) {
            return homes().flatMap(home ->
                    Stream.concat(definitionOf(home.written(context.catalog())), segmentsOf(home.queries())));
        }
        return Stream.empty();
    }

    private Stream<QueryTable> homes() {
        Model model = analysis.model(here.file());
        ModelQuery query = model.query(here);
        if (query != null) {
            return Stream.ofNullable(model.home(query.tableName().name()));
        }
        EntityType type = model.type(here);
        return type == null ? Stream.empty() : model.homesWith(type).stream();
    }

    private static Stream<Segment> segmentsOf(List<ModelQuery> queries) {
        return queries.stream().map(query -> query.origin().segment());
    }

    /** The statements that create the table and add its columns. */
    private static Stream<Segment> definitionOf(@Nullable Table table) {
        return table == null || !table.isWritten()
                ? Stream.empty()
                : Stream.concat(
                                Stream.ofNullable(table.origin()),
                                table.columns().values().stream().flatMap(column -> Stream.ofNullable(column.origin())))
                        .map(Origin::segment);
    }

    /**
     * A fix belongs here if it edits this statement. A model's query and its table are one design, so each also gets the
     * other's fixes to the table, which may take the form of a new migration.
     */
    boolean concerns(Problem problem, QuickFix remedy) {
        Segment there = segmentOf(problem);
        if (edits(here, remedy).findAny().isPresent()) {
            return true;
        } else if (here.statement() instanceof Declaration.Query) {
            return there.statement() instanceof Ddl;
        }
        long all = remedy.edits().values().stream().mapToLong(List::size).sum();
        return here.statement() instanceof Ddl
                && there.statement() instanceof Declaration.Query
                && edits(there, remedy).count() < all;
    }

    /** The remedy's edits that touch the statement. */
    private Stream<TextEdit> edits(Segment segment, QuickFix remedy) {
        Span statement = analysis.locate(new Origin(segment, segment.statement().span()));
        return remedy.edits().getOrDefault(segment.file(), List.of()).stream()
                .filter(edit -> edit.span().touches(statement));
    }

    private static Segment segmentOf(Problem problem) {
        return problem.file().segments().get(problem.index());
    }
}

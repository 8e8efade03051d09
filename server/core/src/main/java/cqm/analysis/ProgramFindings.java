package cqm.analysis;

import cqm.finding.CommonRuleId;
import cqm.parse.ProgramString;
import cqm.parse.SourceFile;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.Word;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Filters the findings in the strings of application code. A string that is prose, SQL, or only the start of a
 * statement must get none.
 */
final class ProgramFindings {
    private ProgramFindings() {}

    static List<Problem> keep(List<Problem> problems, Analysis analysis) {
        // A constant may be part of several statements.
        Set<List<Object>> seen = new HashSet<>();
        return problems.stream()
                .filter(problem -> isTrusted(problem, analysis))
                .filter(problem ->
                        seen.add(List.of(problem.shownSpan(), problem.finding().message())))
                .toList();
    }

    private static boolean isTrusted(Problem problem, Analysis analysis) {
        SourceFile file = problem.file();
        Segment segment = file.segments().get(problem.index());
        ProgramString excerpt = file.excerptAt(file.startOf(problem.index()));
        Catalog catalog = analysis.context(file.id(), problem.index()).catalog();
        if (!segment.errors().isEmpty()) {
            boolean plainlyCql =
                    excerpt.isNearDriver() && isInCapitals(segment) && namesKnownTable(file, problem.index(), catalog);
            return !excerpt.hasHoles()
                    && !excerpt.isOpenEnded()
                    && (excerpt.isMarked() || (plainlyCql && !mayBeFragment(problem, segment)));
        }
        if (excerpt.isOpenEnded() && problem.finding().rule() != CommonRuleId.UNKNOWN_COLUMN) {
            return false;
        }
        boolean holeMayBeList = excerpt.hasHoles()
                && segment.statement() instanceof Dml dml
                && dml.parts().stream()
                        .anyMatch(part -> part instanceof Dml.Insert insert && mayDifferAtRunTime(insert));
        if (holeMayBeList && problem.finding().rule() != CommonRuleId.UNKNOWN_COLUMN) {
            return false;
        }
        return isCql(segment, analysis);
    }

    /** Whether a string that parses is meant for Cassandra. */
    static boolean isCql(Segment segment, Analysis analysis) {
        SourceFile file = analysis.file(segment.file());
        ProgramString excerpt = file.excerptAt(file.startOf(file.indexOf(segment)));
        Catalog catalog = analysis.context(segment).catalog();
        return excerpt.isMarked()
                || (segment.statement() instanceof Dml dml
                        && dml.parts().stream().allMatch(part -> catalog.table(part.table()) != null)
                        && (segment.constructs().isEmpty() || excerpt.isNearDriver()));
    }

    private static boolean mayDifferAtRunTime(Dml.Insert insert) {
        return insert.columns().size() != insert.values().size()
                || insert.columns().stream().anyMatch(Name::isTemplated);
    }

    private static boolean isInCapitals(Segment segment) {
        return Character.isUpperCase(
                segment.text().charAt(segment.statement().span().start()));
    }

    /** An error at the very end may only mean that the program adds the rest elsewhere. */
    private static boolean mayBeFragment(Problem problem, Segment segment) {
        return problem.finding().span().end() >= segment.statement().span().end();
    }

    private static boolean namesKnownTable(SourceFile file, int index, Catalog catalog) {
        List<Word> words = CursorContext.at(
                        file,
                        file.startOf(index)
                                + file.segments().get(index).statement().span().start())
                .after();
        return words.stream()
                .anyMatch(word -> word.isName()
                        && catalog.find(
                                        Table.class,
                                        new ObjectName("", word.name().value()))
                                != null);
    }
}

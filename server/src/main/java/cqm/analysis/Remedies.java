package cqm.analysis;

import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.parse.SourceFile;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.rules.Rules;
import cqm.scope.Guard;
import cqm.syntax.FileId;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers a problem's fixes, and places their edits in whole files. */
final class Remedies {
    private final Analysis analysis;
    private final Finding finding;
    private final Context context;

    Remedies(Analysis analysis, Problem problem) {
        this.analysis = analysis;
        this.finding = problem.finding();
        this.context = analysis.context(problem.file().id(), problem.index());
    }

    List<Remedy> cures(Guard guard) {
        List<Fix> fixes = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            fixes.addAll(guard.attempt(context.segment(), () -> rule.fixes(finding, context), List.of()));
        }
        fixes.addAll(finding.fixes());
        List<Remedy> cures = new ArrayList<>(placed(fixes));
        if (!cures.isEmpty()) {
            cures.set(0, cures.get(0).asPreferred());
        }
        return cures;
    }

    List<Remedy> silencers() {
        return placed(Silencing.fix(finding, context.segment()));
    }

    private List<Remedy> placed(List<Fix> fixes) {
        return fixes.stream().map(this::remedy).filter(Objects::nonNull).toList();
    }

    /** Null if an edit cannot be made within a program's string. */
    private @Nullable Remedy remedy(Fix fix) {
        Map<FileId, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Edit edit : fix.edits()) {
            Segment segment = Objects.requireNonNullElse(edit.segment(), context.segment());
            if (!analysis.files().contains(segment.file())) {
                edits.put(segment.file(), List.of(new TextEdit(Span.at(0), edit.text())));
                continue;
            }
            SourceFile file = analysis.file(segment.file());
            String text = edit.text().replaceAll("\\r\\n?|\\n", file.lines().lineEnd());
            TextEdit located = new TextEdit(analysis.locate(new Origin(segment, edit.span())), text);
            if (file.lines().inHost(located) == null || file.lines().isShared(located.span())) {
                return null;
            }
            edits.computeIfAbsent(file.id(), id -> new ArrayList<>()).add(located);
        }
        return new Remedy(fix.title(), fix.safe(), edits);
    }
}

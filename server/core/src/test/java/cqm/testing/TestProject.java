package cqm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.analysis.QuickFix;
import cqm.context.RuleContext;
import cqm.files.SettingsFile;
import cqm.finding.Finding;
import cqm.programs.Programs;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import cqm.text.TextEdit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test project whose files are analysed in memory. An exception in any check fails the test. */
public final class TestProject {
    private static final String ROOT = "/project/";
    private static final Pattern TARGET = Pattern.compile("\\A-- target: (\\S+)");

    private final Map<String, String> texts;
    private final Analysis analysis = new Analysis(false, (what, fault) -> {
        throw new AssertionError(what, fault);
    });

    private TestProject(Map<String, String> texts) {
        this.texts = texts;
        analysis.addRoot(ROOT);
        texts.forEach((name, text) -> {
            Matcher target = TARGET.matcher(text);
            if (name.endsWith(SettingsFile.NAME)) {
                configure(id(name).folder(), text);
            } else {
                if (target.find()) {
                    configure(ROOT, "{\"target\": \"" + target.group(1) + "\"}");
                }
                analysis.put(Programs.parse(id(name), text));
            }
        });
    }

    /** Makes a project from alternating file names and texts. A name may have folders, or be {@code cqm.json}. */
    public static TestProject of(String... namesAndTexts) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            texts.put(namesAndTexts[i], namesAndTexts[i + 1]);
        }
        return new TestProject(texts);
    }

    private void configure(String folder, String json) {
        try {
            analysis.configure(folder, SettingsFile.parse(folder, json));
        } catch (SettingsFile.Invalid e) {
            throw new AssertionError(e);
        }
    }

    public static FileId id(String name) {
        return new FileId(ROOT + name, name.endsWith(".cqm") ? Language.CQM : Language.CQL);
    }

    public Analysis analysis() {
        return analysis;
    }

    public String text(String file) {
        return texts.get(file);
    }

    public List<Problem> problems(String file) {
        return analysis.problems(id(file));
    }

    public List<Finding> findings(String file) {
        return problems(file).stream().map(Problem::finding).toList();
    }

    /** Each finding as "error unknown-column". */
    public List<String> labels(String file) {
        return findings(file).stream().map(TestProject::label).toList();
    }

    public static String label(Finding finding) {
        return finding.severity().label() + " " + finding.rule().id();
    }

    /** What a rule sees at the file's last statement. */
    public RuleContext context(String file) {
        List<Segment> segments = analysis.file(id(file)).segments();
        int last = segments.size() - 1;
        return analysis.context(
                id(file), last > 0 && segments.get(last).statement() instanceof Statement.Blank ? last - 1 : last);
    }

    public List<QuickFix> remedies(String file) {
        return problems(file).stream()
                .flatMap(problem -> remedies(problem).stream())
                .toList();
    }

    private List<QuickFix> remedies(Problem problem) {
        return Stream.concat(analysis.remedies(problem).stream(), analysis.silencers(problem).stream())
                .toList();
    }

    /** The file's text after applying the first fix whose title starts with the given text. */
    public String fixed(String file, String titleStart) {
        return after(file, titleStart).text(file);
    }

    public TestProject after(String file, String titleStart) {
        List<QuickFix> offered = remedies(file);
        return after(offered.stream()
                .filter(remedy -> remedy.title().startsWith(titleStart))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No fix " + titleStart + " among "
                        + offered.stream().map(QuickFix::title).toList())));
    }

    public TestProject after(QuickFix remedy) {
        Map<String, String> changed = new LinkedHashMap<>(texts);
        remedy.edits()
                .forEach((file, edits) -> changed.compute(
                        file.path().substring(ROOT.length()),
                        (name, text) -> text == null
                                ? edits.get(0).replacement()
                                : TextEdit.applyAll(
                                        edits.stream()
                                                .map(analysis.file(file).lines()::inHost)
                                                .toList(),
                                        text)));
        return new TestProject(changed);
    }

    /** Asserts that each fix of each finding removes that finding, and causes no new error. */
    public void assertFixesSettle(String file) {
        List<Finding> before = findings(file);
        for (Problem problem : problems(file)) {
            for (QuickFix remedy : remedies(problem)) {
                TestProject fixed = after(remedy);
                List<Finding> after = fixed.findings(file);
                String story = "\"" + remedy.title() + "\" on line "
                        + (problem.file().lines().lineOf(problem.span().start()) + 1)
                        + " of " + file + " gave\n" + remedy.edits().values() + "\n"
                        + after.stream()
                                .filter(finding -> before.stream()
                                        .noneMatch(old -> old.message().equals(finding.message())))
                                .map(Finding::message)
                                .toList();
                Predicate<Finding> same = finding -> label(finding).equals(label(problem.finding()));
                assertThat(after.stream().filter(same).count())
                        .as("The finding is gone: %s", story)
                        .isLessThan(before.stream().filter(same).count());
                assertThat(after.stream().filter(Finding::isError).count())
                        .as("No new error: %s", story)
                        .isLessThanOrEqualTo(
                                before.stream().filter(Finding::isError).count()
                                        - (problem.finding().isError() ? 1 : 0));
            }
        }
    }
}

package cqm.analysis;

import cqm.context.RuleContext;
import cqm.finding.SegmentEdit;
import cqm.model.Model;
import cqm.parse.ProgramString;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.resolve.RecordingScope;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.ddl.common.DdlResult;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@link RuleContext} for one statement. It records everything that a rule looks up, so that the rule's findings
 * can be cached.
 */
final class StatementContext implements RuleContext {
    private final Segment segment;
    private final Settings settings;
    private final RecordingScope inquiry;
    private final Analysis analysis;
    private final Catalog catalog;
    private @Nullable Catalog finalCatalog;

    StatementContext(Segment segment, Settings settings, RecordingScope inquiry, Analysis analysis) {
        this.segment = segment;
        this.settings = settings;
        this.inquiry = inquiry;
        this.analysis = analysis;
        this.catalog = segment.statement() instanceof Declaration ? inquiry.finalCatalog() : inquiry.catalog();
    }

    @Override
    public Segment segment() {
        return segment;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Catalog finalCatalog() {
        if (finalCatalog == null) {
            finalCatalog = inquiry.finalCatalog();
        }
        return finalCatalog;
    }

    @Override
    public <T> T fromModel(Function<Model, T> question) {
        // Only a model's own files see a model, so in any other file the answer need not be checked after each edit.
        return segment.file().language() == Language.CQM
                ? inquiry.ask(scope -> question.apply(scope.model()))
                : question.apply(Model.EMPTY);
    }

    @Override
    public List<Segment> statementsOn(Table table) {
        FileId asking = segment.file();
        return inquiry.ask(scope -> scope.finder().usesOf(table, asking));
    }

    @Override
    public List<Segment> builtOn(Table table) {
        FileId asking = segment.file();
        return inquiry.ask(scope -> scope.finder().builtOn(table, asking));
    }

    @Override
    public List<Segment> copiesOf(Table table) {
        FileId asking = segment.file();
        return inquiry.askAbout(table.name().name(), scope -> scope.finder().copiesOf(table, asking));
    }

    @Override
    public List<Segment> queriesOf(Table table) {
        FileId asking = segment.file();
        return inquiry.ask(scope -> scope.finder().queriesOf(table, asking));
    }

    @Override
    public boolean canMake(SegmentEdit edit) {
        Segment edited = Objects.requireNonNull(edit.segment());
        if (!Programs.isProgram(edited.file())) {
            return !FollowUpMigrations.editsMigration(edit, analysis);
        }
        SourceFile program = analysis.file(edited.file());
        ProgramString string = program.excerptAt(program.startOf(program.indexOf(edited)));
        // What the program adds to the string at run time may not fit the edited statement.
        return !string.isOpenEnded() && !string.hasHoles() && EditPlacement.of(List.of(edit), analysis) != null;
    }

    @Override
    public @Nullable SegmentEdit addToSchema(Table table, String subject, UnaryOperator<String> statements) {
        return SchemaAdditions.neededBy(segment, table, subject, statements, analysis);
    }

    @Override
    public Segment lastOf(Collection<Segment> others) {
        return Stream.concat(
                        Stream.of(segment),
                        others.stream().filter(other -> other.file().equals(segment.file())))
                .max(Comparator.comparingInt(analysis.file(segment.file())::indexOf))
                .orElseThrow();
    }

    DdlResult transition() {
        return inquiry.transition(segment.statement());
    }
}

package cqm.ide.generate;

import cqm.analysis.Analysis;
import cqm.analysis.SchemaAdditions;
import cqm.context.RuleContext;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.concept.MemberPath;
import cqm.model.table.SelectDerivation;
import cqm.model.table.TableLayout;
import cqm.model.table.TableNames;
import cqm.parse.SourceFile;
import cqm.print.LineComments;
import cqm.print.TablePrinter;
import cqm.programs.Programs;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Relation;
import cqm.syntax.tree.Statement;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The New Table command: turns the answers to a few questions into a query and the table that serves it. */
public final class NewTable {
    /** What a new table can be made from: a model's type, or in CQL a table. Names are as the file must write them. */
    public record Source(String name, List<Field> fields) {}

    /** An attribute or column to choose. {@code canBeKey} is false if rows cannot be looked up or sorted by it. */
    public record Field(String name, String type, boolean canBeKey) {}

    /** If {@code returned} is empty, the query returns every field. */
    public record Answers(String source, List<String> lookUp, List<Order> order, List<String> returned) {}

    public record Order(String field, boolean descending) {}

    public sealed interface Result {}

    /** The edits to make. The first file gets the table, and a file that the analysis does not know must be created. */
    public record Added(Map<FileId, List<TextEdit>> edits) implements Result {}

    /** No table can be made. {@code reason} is a sentence for the user. */
    public record Impossible(String reason) implements Result {}

    /** The schema has a table with the key and the columns that the query needs. */
    public record Exists(String table) implements Result {}

    private static final Impossible STALE =
            new Impossible("The answers no longer match the file. Run New Table again.");

    private final Analysis analysis;
    private final SourceFile file;
    private final RuleContext context;
    private final Catalog catalog;

    public NewTable(Analysis analysis, SourceFile file) {
        this.analysis = analysis;
        this.file = file;
        int last = file.segments().size() - 1;
        this.context = analysis.context(file.id(), last);
        // From a migration, use the final schema, since the table is added after the newest migration.
        this.catalog = analysis.scriptOf(file.id()).isMigration()
                ? context.finalCatalog()
                : analysis.catalogAfter(file.id(), last);
    }

    public List<Source> sources() {
        return isModel() ? TableSources.of(model()) : TableSources.near(file, catalog, analysis);
    }

    public Result add(Answers answers) {
        Source source = sources().stream()
                .filter(offered -> offered.name.equals(answers.source))
                .findFirst()
                .orElse(null);
        if (source == null) {
            return STALE;
        }
        return isModel() ? addToModel(source, answers) : addToSchema(source, answers);
    }

    private Result addToModel(Source source, Answers answers) {
        Model model = model();
        String name = TableNames.free(
                MemberPath.snakeCase(source.name),
                answers.lookUp,
                wanted -> model.query(wanted) != null || isTaken(new ObjectName(model.keyspace(), wanted)));
        String text = "query " + name + " {\n  " + String.join("\n  ", clauses(source, source.name, answers)) + "\n}";
        Segment segment = parse(text);
        List<Segment> declarations = new ArrayList<>(model.declarations());
        if (segment.statement() instanceof Declaration.Query) {
            declarations.add(segment);
        }
        Model next =
                model.next(declarations, model.keyspace(), context.settings().target());
        ModelQuery query = next.query(segment);
        TableLayout derived = query == null ? null : query.derived();
        if (derived == null) {
            return query == null || query.fault() == null
                    ? new Impossible("The model has errors in what this table needs.")
                    : new Impossible(query.fault().message());
        }
        for (ModelQuery other : next.queries()) {
            TableLayout layout = other.name().equals(name) ? null : other.derived();
            if (layout != null && TableSignature.of(layout).serves(TableSignature.of(derived), answers.order.size())) {
                return new Exists(other.name());
            }
        }
        return new Added(
                appended(file.id(), name, keyspace -> text + "\n\n" + TablePrinter.print(derived.table(), keyspace)));
    }

    private Result addToSchema(Source source, Answers answers) {
        if (answers.lookUp.isEmpty()) {
            return new Impossible("Choose at least one column to look up by. It becomes the table's partition key.");
        }
        Segment segment = parse(select(source, source.name, answers));
        if (!(segment.statement() instanceof Dml.Select select)) {
            return STALE;
        }
        Table base = Objects.requireNonNull(catalog.table(select.table()));
        String name = TableNames.free(
                base.name().name(),
                answers.lookUp,
                wanted -> isTaken(new ObjectName(base.name().keyspace(), wanted)));
        SelectDerivation.Result result =
                SelectDerivation.of(base, select, name, context.settings().target());
        if (!(result instanceof SelectDerivation.Derived derived)) {
            return new Impossible(((SelectDerivation.Impossible) result).reason());
        }
        Table table = derived.table();
        for (Table other : context.finalCatalog().all(Table.class)) {
            if (holdsRowsOf(base, other)
                    && TableSignature.of(other).serves(TableSignature.of(table), answers.order.size())) {
                return new Exists(other.name().name());
            }
        }
        String read = select(source, table.name().cql(catalog.keyspace()), answers);
        for (Map.Entry<Relation, String> element : derived.elements().entrySet()) {
            read = read.replace(
                    element.getKey().span().in(segment.text()), Identifiers.quote(element.getValue()) + " = ?");
        }
        return placed(table, read, base);
    }

    /**
     * Adds the table and its SELECT. Bind markers would make a script fail, so the SELECT is a comment except in a file
     * of queries.
     */
    private Added placed(Table table, String read, Table base) {
        boolean isScript = !Programs.isProgram(file.id());
        boolean holdsSchema = isScript
                && (analysis.scriptOf(file.id()).isMigration()
                        || has(Ddl.class::isInstance)
                        || !has(Dml.class::isInstance));
        boolean holdsQueries = isScript && !holdsSchema && has(Dml.Select.class::isInstance);
        FileId home = holdsSchema
                ? file.id()
                : Objects.requireNonNull(base.origin()).segment().file();
        String name = table.name().name();
        String comment = holdsQueries ? "" : LineComments.block("", "Serves: " + read);
        Map<FileId, List<TextEdit>> edits =
                new LinkedHashMap<>(appended(home, name, keyspace -> comment + TablePrinter.print(table, keyspace)));
        if (holdsQueries) {
            edits.putAll(appended(file.id(), name, keyspace -> read));
        }
        return new Added(edits);
    }

    private boolean has(Predicate<Statement> kind) {
        return file.segments().stream().map(Segment::statement).anyMatch(kind);
    }

    /** True for the table itself, its views, and the tables that by their comment or name are copies of the same rows. */
    private static boolean holdsRowsOf(Table base, Table other) {
        return other.name().mayBeIn(base.name().keyspace()) && subject(other).equals(subject(base));
    }

    private static String subject(Table table) {
        String own = Objects.requireNonNullElse(table.base(), table.name()).name();
        return Objects.requireNonNullElse(SelectDerivation.originalOf(table.notes()), own)
                .split("_by_", 2)[0];
    }

    private Map<FileId, List<TextEdit>> appended(FileId home, String subject, UnaryOperator<String> statements) {
        return SchemaAdditions.edits(home, subject, statements, analysis);
    }

    private static String select(Source source, String from, Answers answers) {
        return String.join(" ", clauses(source, from, answers)) + ";";
    }

    private static List<String> clauses(Source source, String from, Answers answers) {
        List<String> clauses = new ArrayList<>();
        clauses.add("SELECT " + (answers.returned.isEmpty() ? "*" : String.join(", ", answers.returned)));
        clauses.add("FROM " + from);
        if (!answers.lookUp.isEmpty()) {
            clauses.add(answers.lookUp.stream()
                    .map(field -> field + (isCollection(source, field) ? " CONTAINS ?" : " = ?"))
                    .collect(Collectors.joining(" AND ", "WHERE ", "")));
        }
        if (!answers.order.isEmpty()) {
            clauses.add(answers.order.stream()
                    .map(by -> by.field + (by.descending ? " DESC" : ""))
                    .collect(Collectors.joining(", ", "ORDER BY ", "")));
        }
        return clauses;
    }

    /** True if the field is a set or a list, which is looked up by one of its elements. */
    private static boolean isCollection(Source source, String name) {
        return source.fields.stream()
                .anyMatch(field ->
                        field.name.equals(name) && (field.type.startsWith("set<") || field.type.startsWith("list<")));
    }

    private boolean isTaken(ObjectName name) {
        return context.finalCatalog().find(Table.class, name) != null;
    }

    private Segment parse(String statement) {
        return SourceFile.parse(file.id(), statement).segments().get(0);
    }

    private boolean isModel() {
        return file.id().language() == Language.CQM;
    }

    private Model model() {
        return analysis.model(file.id());
    }
}

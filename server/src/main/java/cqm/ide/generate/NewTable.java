package cqm.ide.generate;

import cqm.analysis.Analysis;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.table.PlainDerivation;
import cqm.model.table.TableNames;
import cqm.parse.SourceFile;
import cqm.print.TablePrinter;
import cqm.rules.Context;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.Declaration;
import cqm.syntax.Dml;
import cqm.syntax.Identifiers;
import cqm.syntax.Language;
import cqm.syntax.Origin;
import cqm.syntax.Relation;
import cqm.syntax.Segment;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the answers to three questions into a query and its table, at the end of a file. */
public final class NewTable {
    /** What a new table can be made from: a model's type, or in CQL a table. Names are as the file must write them. */
    public record Source(String name, List<Field> fields) {}

    /** {@code canBeKey} is false for what cannot be looked up or sorted by. */
    public record Field(String name, String type, boolean canBeKey) {}

    /** With nothing {@code returned}, all is. */
    public record Answers(String source, List<String> lookUp, List<Order> order, List<String> returned) {}

    public record Order(String field, boolean descending) {}

    public sealed interface Result {}

    /** The last edit holds the new statements. */
    public record Added(List<TextEdit> edits) implements Result {}

    /** {@code reason} is a sentence. */
    public record Impossible(String reason) implements Result {}

    private static final Impossible STALE = new Impossible("The answers do not fit the file as it is now.");

    private final Analysis analysis;
    private final SourceFile file;
    private final Context context;
    private final Catalog catalog;

    public NewTable(Analysis analysis, SourceFile file) {
        this.analysis = analysis;
        this.file = file;
        int last = file.segments().size() - 1;
        this.context = analysis.context(file.id(), last);
        this.catalog = analysis.catalogAfter(file.id(), last);
    }

    public List<Source> sources() {
        return isModel()
                ? model().concepts().all().stream().map(this::source).toList()
                : catalog.all(Table.class).stream()
                        .filter(table -> table.origin() != null && !table.isPartial() && !table.isCounter())
                        .map(this::source)
                        .toList();
    }

    private Source source(Table table) {
        return new Source(
                table.name().cql(catalog.keyspace()),
                table.columns().values().stream()
                        .map(column -> field(Identifiers.quote(column.name()), column.type()))
                        .toList());
    }

    /** Its members, then the attributes one reference away. */
    private Source source(EntityType type) {
        List<Field> fields = new ArrayList<>();
        for (Member member : type.members().values()) {
            String name = Identifiers.quote(member.name());
            fields.add(member.target() == null ? field(name, member.type()) : new Field(name, member.target(), true));
        }
        for (Member reference : type.references()) {
            EntityType target = model().type(String.valueOf(reference.target()));
            String prefix = Identifiers.quote(reference.name()) + ".";
            Stream.ofNullable(target)
                    .flatMap(found -> found.members().values().stream())
                    .filter(member -> !member.isReference() && !member.isKey())
                    .forEach(member -> fields.add(field(prefix + Identifiers.quote(member.name()), member.type())));
        }
        Origin origin = Objects.requireNonNull(type.origin());
        return new Source(origin.span().in(origin.segment().text()), List.copyOf(fields));
    }

    private static Field field(String name, CqlType type) {
        return new Field(name, type.cql(), type != NativeType.DURATION && type != NativeType.COUNTER);
    }

    public Result add(Answers answers) {
        Source source = sources().stream()
                .filter(offered -> offered.name.equals(answers.source))
                .findFirst()
                .orElse(null);
        if (source == null) {
            return STALE;
        }
        return isModel() ? addQuery(source, answers) : addSelect(source, answers);
    }

    private Result addQuery(Source source, Answers answers) {
        Model model = model();
        String name = TableNames.free(
                Path.snakeCase(source.name),
                answers.lookUp,
                wanted -> model.query(wanted) != null || isTaken(new ObjectName(model.keyspace(), wanted)));
        String text = "query " + name + " {\n  " + String.join("\n  ", clauses(source, source.name, answers)) + "\n}";
        Segment segment = parse(text);
        List<Segment> declarations = new ArrayList<>(model.declarations());
        if (segment.statement() instanceof Declaration.Query) {
            declarations.add(segment);
        }
        Query query = model.next(
                        declarations, model.keyspace(), context.settings().target())
                .query(segment);
        if (query == null || query.derived() == null) {
            return query == null || query.fault() == null
                    ? new Impossible("The model has errors in what this table needs.")
                    : new Impossible(query.fault().message());
        }
        return append(text, TablePrinter.print(query.derived().table(), catalog.keyspace()));
    }

    private Result addSelect(Source source, Answers answers) {
        Segment segment = parse(select(source, source.name, answers));
        if (!(segment.statement() instanceof Dml.Select select)) {
            return STALE;
        }
        Table base = Objects.requireNonNull(catalog.table(select.table()));
        String keyspace = base.name().keyspace();
        String name = TableNames.free(
                base.name().name(), answers.lookUp, wanted -> isTaken(new ObjectName(keyspace, wanted)));
        PlainDerivation.Result result =
                PlainDerivation.of(base, select, name, context.settings().target());
        if (!(result instanceof PlainDerivation.Derived derived)) {
            return new Impossible(((PlainDerivation.Impossible) result).reason());
        }
        String read = select(source, derived.table().name().cql(catalog.keyspace()), answers);
        for (Map.Entry<Relation, String> element : derived.elements().entrySet()) {
            read = read.replace(
                    element.getKey().span().in(segment.text()), Identifiers.quote(element.getValue()) + " = ?");
        }
        return append(TablePrinter.print(derived.table(), catalog.keyspace()), read);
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

    /** One looks a collection up by an element. */
    private static boolean isCollection(Source source, String name) {
        return source.fields.stream()
                .anyMatch(field ->
                        field.name.equals(name) && (field.type.startsWith("set<") || field.type.startsWith("list<")));
    }

    private Added append(String first, String second) {
        String text = file.text();
        int end = text.stripTrailing().length();
        String added = (end == 0 ? "" : "\n\n") + first + "\n\n" + second + "\n";
        TextEdit appended = new TextEdit(
                new Span(end, text.length()), added.replace("\n", file.lines().lineEnd()));
        // A last statement may do without its semicolon, but only while it is the last.
        List<Segment> segments = file.edited(appended).segments();
        Stream<TextEdit> semicolons = IntStream.range(0, file.segments().size())
                .filter(i -> i < segments.size()
                        && segments.get(i).lacksSemicolon()
                        && !file.segments().get(i).lacksSemicolon())
                .mapToObj(i -> new TextEdit(
                        Span.at(file.startOf(i)
                                + segments.get(i).statement().span().end()),
                        ";"));
        return new Added(Stream.concat(semicolons, Stream.of(appended)).toList());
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

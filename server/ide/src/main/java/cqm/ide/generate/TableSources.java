package cqm.ide.generate;

import cqm.analysis.Analysis;
import cqm.ide.generate.NewTable.Field;
import cqm.ide.generate.NewTable.Source;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.script.GeneratedHeader;
import cqm.model.table.SelectDerivation;
import cqm.parse.SourceFile;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Dml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what New Table can start from in a file: a model's types, or the tables near a CQL file. */
final class TableSources {
    /** The distance that one step to a parent folder adds. It is large, so that any subfolder counts as nearer. */
    private static final int STEP_UP = 1000;

    private TableSources() {}

    static List<Source> of(Model model) {
        return model.concepts().all().stream().map(type -> source(type, model)).toList();
    }

    /**
     * The tables to offer in a CQL file: first those that its script creates or it uses, then the others defined in the
     * same folders. If there are none, those of the nearest folder that has tables. Other folders may belong to other
     * applications.
     */
    static List<Source> near(SourceFile file, Catalog catalog, Analysis analysis) {
        Set<FileId> script = analysis.scriptOf(file.id()).files().collect(Collectors.toSet());
        Set<ObjectName> used = usedIn(file, analysis);
        Predicate<Table> isOwn = table -> script.contains(home(table)) || used.contains(table.name());
        List<Table> tables = catalog.all(Table.class).stream()
                .filter(table -> canBeCopied(table, analysis))
                .filter(isOwn.or(table -> table.name().mayBeIn(catalog.keyspace())))
                .sorted(Comparator.comparing((Table table) -> !isOwn.test(table))
                        .thenComparing(table -> !home(table).equals(file.id()))
                        .thenComparingInt(table -> distance(file.id(), home(table))))
                .toList();
        Set<String> folders = tables.stream()
                .filter(table -> isOwn.test(table)
                        || (!isOwn.test(tables.get(0))
                                && distance(file.id(), home(table)) == distance(file.id(), home(tables.get(0)))))
                .map(table -> home(table).folder())
                .collect(Collectors.toSet());
        return tables.stream()
                .filter(table -> folders.contains(home(table).folder()))
                .map(table -> source(table, catalog))
                .toList();
    }

    /**
     * True if a copy of the table can be offered. A model's tables are left out: the way to copy one is to add a query
     * to the model.
     */
    private static boolean canBeCopied(Table table, Analysis analysis) {
        return table.origin() != null
                && SelectDerivation.obstacleIn(table) == null
                && home(table).language() == Language.CQL
                && !GeneratedHeader.isIn(analysis.file(home(table)).segments());
    }

    private static Set<ObjectName> usedIn(SourceFile file, Analysis analysis) {
        Set<ObjectName> used = new HashSet<>();
        for (int i = 0; i < file.segments().size(); i++) {
            if (file.segments().get(i).statement() instanceof Dml statement) {
                Catalog catalog = analysis.context(file.id(), i).catalog();
                statement.parts().stream()
                        .flatMap(part -> Stream.ofNullable(catalog.table(part.table())))
                        .forEach(table -> used.add(table.name()));
            }
        }
        return used;
    }

    private static FileId home(Table table) {
        return Objects.requireNonNull(table.origin()).segment().file();
    }

    private static int distance(FileId from, FileId to) {
        List<String> start = List.of(from.folder().split("/"));
        List<String> end = List.of(to.folder().split("/"));
        int shared = 0;
        while (shared < Math.min(start.size(), end.size()) && start.get(shared).equals(end.get(shared))) {
            shared++;
        }
        return STEP_UP * (start.size() - shared) + end.size() - shared;
    }

    private static Source source(Table table, Catalog catalog) {
        return new Source(
                table.name().cql(catalog.keyspace()),
                table.columns().values().stream()
                        .map(column -> field(Identifiers.quote(column.name()), column.type()))
                        .toList());
    }

    /** Lists the type's members, followed by the attributes of the types that it refers to directly. */
    private static Source source(EntityType type, Model model) {
        List<Field> fields = new ArrayList<>();
        for (Member member : type.members().values()) {
            String name = Identifiers.quote(member.name());
            fields.add(member.target() == null ? field(name, member.type()) : new Field(name, member.target(), true));
        }
        for (Member reference : type.references()) {
            EntityType target = model.type(String.valueOf(reference.target()));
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
}

package cqm.workspace;

import cqm.model.ModelQuery;
import cqm.model.table.SelectDerivation;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Segment;
import cqm.syntax.source.SegmentDiff;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An index of all files' statements, by the unqualified name of the table or type that each creates, changes or uses.
 * It is updated after each edit.
 */
public final class StatementIndex {
    /** Files each statement under the names that a function gives for it. */
    private record Index(Function<Segment, List<String>> names, Map<String, Set<Segment>> segments) {
        Index(Function<Segment, List<String>> names) {
            this(names, new HashMap<>());
        }

        void add(Segment segment) {
            for (String name : names.apply(segment)) {
                segments.computeIfAbsent(name, same -> new LinkedHashSet<>(2)).add(segment);
            }
        }

        void remove(Segment segment) {
            for (String name : names.apply(segment)) {
                segments.computeIfPresent(name, (same, found) -> {
                    found.remove(segment);
                    return found.isEmpty() ? null : found;
                });
            }
        }

        Set<Segment> get(String name) {
            return segments.getOrDefault(name, Set.of());
        }
    }

    private final Index definitions = new Index(segment -> defined(segment.statement()));
    private final Index uses = new Index(segment -> used(segment.statement()));
    private final Index bases = new Index(segment -> base(segment.statement()));
    private final Index originals = new Index(StatementIndex::original);
    private final Index queries = new Index(segment -> queried(segment.statement()));
    private final List<Index> indexes = List.of(definitions, uses, bases, originals, queries);

    StatementIndex() {}

    /** DDL on objects of this name, an index counting for its table too, and the model queries that have it. */
    public Set<Segment> definitionsOf(String name) {
        return definitions.get(name);
    }

    /** The statements that read or write a table of this name. */
    public Set<Segment> usesOf(String name) {
        return uses.get(name);
    }

    /** The statements that create an index or a view on a table of this name. */
    public Set<Segment> builtOn(String name) {
        return bases.get(name);
    }

    /** The {@code CREATE TABLE} statements whose comment says that they make a copy of a table of this name. */
    public Set<Segment> copiesOf(String name) {
        return originals.get(name);
    }

    /** The queries of all models whose table has this name. */
    public Set<Segment> queriesOf(String name) {
        return queries.get(name);
    }

    /** Returns true if more than reads and writes changed. */
    boolean replace(List<Segment> before, List<Segment> after) {
        SegmentDiff splice = SegmentDiff.between(before, after);
        List<Segment> gone = splice.middleOf(before);
        List<Segment> added = splice.middleOf(after);
        for (Index index : indexes) {
            gone.forEach(index::remove);
            added.forEach(index::add);
        }
        return Stream.concat(gone.stream(), added.stream())
                .map(Segment::statement)
                .anyMatch(Statement::shapesSchema);
    }

    private static List<String> defined(Statement statement) {
        if (statement instanceof Declaration.Query query) {
            return List.of(query.name().value());
        }
        if (statement instanceof Ddl.CreateIndex index && index.name() != null) {
            return List.of(index.subject().name().value(), index.name().value());
        }
        return statement instanceof Ddl ddl ? List.of(ddl.subject().name().value()) : List.of();
    }

    private static List<String> used(Statement statement) {
        List<String> names = new ArrayList<>(1);
        if (statement instanceof Dml dml) {
            dml.parts().forEach(part -> names.add(part.table().name().value()));
        }
        return names;
    }

    private static List<String> queried(Statement statement) {
        return statement instanceof Declaration.Query query ? List.of(ModelQuery.tableNameOf(query)) : List.of();
    }

    private static List<String> original(Segment segment) {
        String original =
                segment.statement() instanceof Ddl.CreateTable ? SelectDerivation.originalOf(segment.notes()) : null;
        return original == null ? List.of() : List.of(original);
    }

    private static List<String> base(Statement statement) {
        QualifiedName base = statement instanceof Ddl ddl && !(ddl instanceof Ddl.AlterTable) ? ddl.base() : null;
        return base == null ? List.of() : List.of(base.name().value());
    }
}

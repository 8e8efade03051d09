package cqm.model.write;

import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.DerivedOptions;
import cqm.model.table.SelectNotes;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the names of the bind markers in the CQL that is generated for a model's write. The same value has the same
 * name in every statement.
 */
final class BindMarkers {
    private final BoundWrite write;
    private final Map<Object, String> shared = new HashMap<>();

    BindMarkers(BoundWrite write) {
        this.write = write;
        for (BoundWrite.Change change : write.changes()) {
            for (Member member : change.type().members().values()) {
                if (!member.isReference()) {
                    own(
                            new ColumnValue.Attribute(
                                    MemberPath.of(change.type().name()).then(member)),
                            WriteStep.Marker.Kind.CURRENT,
                            Map.of());
                }
            }
        }
    }

    /**
     * Names the markers of one statement. If it is run once for each of several rows, the markers for those rows'
     * values are local to it.
     */
    final class OfStatement {
        private final WriteImpact impact;
        private final boolean isRepeated;
        private final boolean isAnchored;
        private final Map<Object, String> local = new HashMap<>();
        private final Set<WriteStep.Marker> used = new LinkedHashSet<>();

        /**
         * {@code isAnchored} is false for a statement that covers several ways in which the written instance can be
         * part of a row.
         */
        OfStatement(WriteImpact impact, boolean isRepeated, boolean isAnchored) {
            this.impact = impact;
            this.isRepeated = isRepeated;
            this.isAnchored = isAnchored;
        }

        List<WriteStep.Marker> used() {
            return List.copyOf(used);
        }

        /**
         * The CQL for a column's value, which is usually a marker. If the write cannot change the value, its old value
         * has no marker of its own.
         */
        String of(Column column, WriteStep.Marker.Kind wanted) {
            ColumnValue value = impact.stored().values().get(column.name());
            if (value instanceof ColumnValue.Constant) {
                return ColumnValue.Constant.CQL;
            } else if (value instanceof ColumnValue.Count) {
                return "1";
            }
            if (!(value instanceof ColumnValue.OfPath stored)) {
                String name = name(
                        List.of(impact.stored().table().name(), column.name()),
                        column.name(),
                        impact.stored().layout().name());
                return use(name, WriteStep.Marker.Kind.CURRENT, null, "your own: the model does not know this column");
            }
            MemberPath own = isAnchored && !(value instanceof ColumnValue.Element) ? ownPath(stored.path()) : null;
            WriteStep.Marker.Kind kind =
                    wanted == WriteStep.Marker.Kind.OLD && !mayChange(own == null ? stored.path() : own, own != null)
                            ? WriteStep.Marker.Kind.CURRENT
                            : wanted;
            String name = own != null
                    ? own(stored.at(own), kind, local)
                    : name(
                            List.of(stored, kind, attachment(stored.path())),
                            spell(column.name(), kind),
                            MemberPath.snakeCase(stored.path().root()));
            String source = (kind == WriteStep.Marker.Kind.OLD ? "the old " : "")
                    + (own == null ? stored.path() : write.graph().canonical(own));
            String meaning = null;
            if (value.isBucket()) {
                meaning = SelectNotes.recipe(value, source);
            } else if (value instanceof ColumnValue.Sum) {
                meaning = (kind == WriteStep.Marker.Kind.DIFFERENCE ? "the new " + source + " less the old" : source)
                        + " as a bigint, with null as 0";
            }
            return use(name, kind, value, meaning);
        }

        String ttl() {
            List<Object> expiring =
                    new ArrayList<>(List.of(DerivedOptions.ttlOf(impact.stored().table())));
            for (MemberPath root : impact.rows().roots()) {
                if (impact.typeAt(root).keep() > 0) {
                    MemberPath own = ownPath(root);
                    expiring.add(own != null ? write.graph().canonical(own) : List.of(root, attachment(root)));
                }
            }
            String name =
                    name(expiring, "remaining_ttl", impact.stored().layout().name());
            return use(
                    name,
                    WriteStep.Marker.Kind.TTL,
                    null,
                    "the seconds that the row has left; skip a row that has none, since 0 means for ever");
        }

        private String use(
                String name, WriteStep.Marker.Kind kind, @Nullable ColumnValue value, @Nullable String meaning) {
            used.add(new WriteStep.Marker(name, kind, value, meaning));
            return ":" + Identifiers.quote(name);
        }

        private boolean mayChange(MemberPath path, boolean isOwn) {
            return write.changes().stream()
                            .anyMatch(change -> path.steps().stream().anyMatch(change::sets))
                    || (!isOwn && impact.change().is(Declaration.Change.Kind.UPDATE) && impact.changesMembership());
        }

        /** The equivalent path that starts at one of the written instances; null if there is none. */
        private @Nullable MemberPath ownPath(MemberPath path) {
            MemberPath written = MemberPath.of(impact.change().type().name());
            List<Member> route = impact.routeTo(path);
            if (route != null) {
                return written.then(route);
            }
            List<Member> back = impact.rows().graph().route(MemberPath.of(path.root()), impact.at());
            boolean isWrittenToo = !isRepeated
                    && back != null
                    && write.changes().stream()
                            .anyMatch(change -> change.type().name().equals(path.root()))
                    && write.graph().same(MemberPath.of(path.root()).then(back), written);
            return isWrittenToo ? path : null;
        }

        /** A key that tells apart instances of one type that are related to the written instance in different ways. */
        private Object attachment(MemberPath path) {
            List<Member> back = impact.rows().graph().route(MemberPath.of(path.root()), impact.at());
            Object tie = back == null ? List.of(impact.stored().table().name(), impact.at()) : back;
            return List.of(
                    impact.change().type().name(),
                    tie,
                    impact.rows().filters().stream().map(RowSource.Filter::cql).toList());
        }

        private String name(Object identity, String preferred, String qualifier) {
            return choose(isRepeated ? local : shared, identity, preferred, qualifier, local);
        }
    }

    private String own(ColumnValue.OfPath value, WriteStep.Marker.Kind kind, Map<Object, String> local) {
        MemberPath path = write.graph().canonical(value.path());
        String name = path.columnName();
        if (value instanceof ColumnValue.TimeBucket bucket) {
            name = bucket.at(path).columnName();
        } else if (value instanceof ColumnValue.Shard) {
            name += "_shard";
        } else if (value instanceof ColumnValue.Sum && kind != WriteStep.Marker.Kind.DIFFERENCE) {
            name += "_amount";
        }
        return choose(
                shared, List.of(value.at(path), kind), spell(name, kind), MemberPath.snakeCase(path.root()), local);
    }

    private static String spell(String name, WriteStep.Marker.Kind kind) {
        return kind == WriteStep.Marker.Kind.OLD
                ? "old_" + name
                : kind == WriteStep.Marker.Kind.DIFFERENCE ? name + "_difference" : name;
    }

    private String choose(
            Map<Object, String> names, Object identity, String preferred, String qualifier, Map<Object, String> local) {
        String name = names.get(identity);
        if (name == null) {
            name = preferred;
            for (int attempt = 1; shared.containsValue(name) || local.containsValue(name); attempt++) {
                name = qualifier + "_" + preferred + (attempt == 1 ? "" : "_" + attempt);
            }
            names.put(identity, name);
        }
        return name;
    }
}

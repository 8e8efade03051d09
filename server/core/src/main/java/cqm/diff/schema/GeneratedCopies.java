package cqm.diff.schema;

import cqm.model.meaning.MeaningRecords;
import cqm.model.script.GeneratedHeader;
import cqm.schema.IndexName;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lets a model win over the copies of its tables and types that cqm generated into a folder of migrations. A copy is
 * never created. What the user's own migrations add to it, such as an index, is added to the original.
 */
final class GeneratedCopies {
    private record Key(Class<? extends SchemaObject> kind, ObjectName name) {}

    private final Set<FileId> files = new HashSet<>();
    private final Set<FileId> generated = new HashSet<>();
    private final Set<FileId> diffs = new HashSet<>();
    private final Set<String> writtenTables = new HashSet<>();
    private final Set<Key> copies = new HashSet<>();
    /** The tables as they were before a migration first altered them. */
    private final Map<ObjectName, Table> originals = new HashMap<>();

    /** {@code script} is the statements of one folder's migrations, in order. */
    GeneratedCopies(List<Segment> script) {
        script.stream().collect(Collectors.groupingBy(Segment::file)).forEach((file, segments) -> {
            files.add(file);
            if (GeneratedHeader.isIn(segments)) {
                generated.add(file);
            }
            if (GeneratedHeader.isOfDiff(segments)) {
                diffs.add(file);
            }
        });
        for (Segment segment : generated.isEmpty() ? List.<Segment>of() : script) {
            if (segment.statement() instanceof Ddl.CreateTable create && !generated.contains(segment.file())) {
                writtenTables.add(create.name().name().value());
            }
        }
    }

    /** True if a migration of the user's own creates the table, which therefore must not be derived. */
    boolean writes(String table) {
        return writtenTables.contains(table);
    }

    /** True if the statement must go to {@link #settle}, once the other scripts have defined the originals. */
    boolean concerns(Segment segment, String keyspace) {
        if (generated.isEmpty() || !(segment.statement() instanceof Ddl ddl)) {
            return false;
        }
        Key subject = subject(ddl, keyspace);
        return generated.contains(segment.file())
                || copies.contains(subject)
                || isOnCopy(ddl, keyspace)
                || (subject.kind == IndexName.class && !copies.isEmpty());
    }

    /**
     * Runs as much of the statement as the originals leave to it. A refusal is no error: it means that the original has
     * the change already, or has lost what the change is about.
     */
    void settle(Segment segment, WholeSchema schema) {
        Ddl ddl = (Ddl) segment.statement();
        Key subject = subject(ddl, schema.keyspace());
        SchemaObject target = schema.find(subject.kind, subject.name);
        boolean isGenerated = generated.contains(segment.file());
        if (ddl instanceof Ddl.Drop) {
            // A derived table that is dropped is derived again in the end, unless a migration writes it.
            if (target == null || target.isDerived() || isOwn(target)) {
                schema.run(segment);
                copies.remove(subject);
            }
        } else if (ddl instanceof Ddl.CreateIndex) {
            if (!isGenerated || isOwn(target)) {
                schema.run(segment);
            }
        } else if (ddl instanceof Ddl.Creation) {
            boolean isCopy = isGenerated ? !mayBeTheOnlyDefinition(segment, schema) : copies.contains(subject);
            if (isCopy || target != null || schema.run(segment) != null) {
                copies.add(subject);
            }
        } else if (ddl instanceof Ddl.AlterTable alter && target instanceof Table table && !isOwn(table)) {
            amend(table, alter.alteration(), segment, schema);
        } else if (!isGenerated || isOwn(target)) {
            schema.run(segment);
        }
    }

    /** The output of {@code cqm diff} can also create what was written in plain CQL, in a file that is gone since. */
    private boolean mayBeTheOnlyDefinition(Segment segment, WholeSchema schema) {
        Ddl ddl = (Ddl) segment.statement();
        return diffs.contains(segment.file())
                && !(ddl instanceof Ddl.CreateTable create && MeaningRecords.isIn(create))
                && (ddl.base() == null || isOwn(schema.find(Table.class, base(ddl, schema.keyspace()))));
    }

    /**
     * Alters an original, which keeps its own columns, masks and options. A generated statement adds nothing: it can
     * only take back what a migration of the user's own has added.
     */
    private void amend(Table table, Alteration alteration, Segment segment, WholeSchema schema) {
        Table original = originals.computeIfAbsent(table.name(), same -> table);
        boolean isGenerated = generated.contains(segment.file());
        if (alteration instanceof Alteration.SetOptions set) {
            if (!isGenerated) {
                schema.run(segment);
            }
            Table altered = schema.find(Table.class, table.name());
            if (altered != null) {
                Map<String, Expr> options = new LinkedHashMap<>(altered.options());
                if (isGenerated) {
                    set.options().forEach(option -> options.remove(option.name().value()));
                }
                options.putAll(original.options());
                schema.put(altered.withOptions(options));
            }
        } else if (!overrides(alteration, original) && (!isGenerated || alteration instanceof Alteration.Remove)) {
            schema.run(segment);
        }
    }

    private static boolean overrides(Alteration alteration, Table original) {
        if (alteration instanceof Alteration.Remove remove) {
            return remove.columns().stream().anyMatch(column -> original.column(column.value()) != null);
        }
        if (alteration instanceof Alteration.Remask remask) {
            return original.columns().values().stream()
                    .anyMatch(column -> column.mask() != null
                            && column.name().equals(remask.column().value()));
        }
        return !(alteration instanceof Alteration.Add);
    }

    /** True if these migrations created the object, so that it has no original elsewhere. */
    private boolean isOwn(@Nullable SchemaObject object) {
        Origin origin = object == null ? null : object.origin();
        return origin != null && files.contains(origin.segment().file());
    }

    private boolean isOnCopy(Ddl ddl, String keyspace) {
        return ddl.base() != null && copies.contains(new Key(Table.class, base(ddl, keyspace)));
    }

    private static ObjectName base(Ddl ddl, String keyspace) {
        return ObjectName.of(Objects.requireNonNull(ddl.base()), keyspace);
    }

    private static Key subject(Ddl ddl, String keyspace) {
        Class<? extends SchemaObject> kind = kind(ddl);
        return new Key(
                kind,
                kind == Keyspace.class
                        ? ObjectName.ofKeyspace(ddl.subject().name().value())
                        : ObjectName.of(ddl.subject(), keyspace));
    }

    private static Class<? extends SchemaObject> kind(Ddl ddl) {
        if (ddl instanceof Ddl.Drop drop) {
            return switch (drop.kind()) {
                case KEYSPACE -> Keyspace.class;
                case TABLE, VIEW -> Table.class;
                case TYPE -> UserType.class;
                case INDEX -> IndexName.class;
                case FUNCTION, AGGREGATE -> UserFunctions.class;
            };
        } else if (ddl instanceof Ddl.CreateKeyspace || ddl instanceof Ddl.AlterKeyspace) {
            return Keyspace.class;
        } else if (ddl instanceof Ddl.CreateType || ddl instanceof Ddl.AlterType) {
            return UserType.class;
        }
        return ddl instanceof Ddl.CreateFunction || ddl instanceof Ddl.CreateAggregate
                ? UserFunctions.class
                : Table.class;
    }
}

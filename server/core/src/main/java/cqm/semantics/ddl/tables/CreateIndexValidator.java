package cqm.semantics.ddl.tables;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Index;
import cqm.schema.IndexClasses;
import cqm.schema.IndexName;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.ddl.options.IndexOptions;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.dialect.Feature;
import cqm.semantics.dialect.Support;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Checks {@code CREATE INDEX} and adds the index to its table. */
public final class CreateIndexValidator {
    private CreateIndexValidator() {}

    public static void create(Ddl.CreateIndex create, DdlContext step) {
        ObjectName tableName = KeyspaceValidator.locate(create.table(), false, step);
        Table table = step.require(ObjectKind.TABLE, create.table(), false);
        String keyspace = (table == null ? tableName : table.name()).keyspace();
        Name written = create.name();
        if (written != null && step.created(IndexName.class, new ObjectName(keyspace, written.value())) != null) {
            boolean isLegacy = !create.custom()
                    && (create.using() == null
                            || IndexClasses.kindOf(create.using().text()) == Index.Kind.LEGACY);
            options(create, isLegacy ? Index.Kind.LEGACY : Index.Kind.CUSTOM, step);
            step.conflict("Index", written, create.ifNotExists());
            return;
        }
        if (written != null) {
            NameValidator.requirePlain("an index", written, Integer.MAX_VALUE);
        }
        Index.Kind kind = kind(create, step);
        Map<String, String> options = options(create, kind, step);
        if (create.targets().size() != 1 && kind != Index.Kind.CUSTOM && !step.has(Feature.LOCAL_INDEX)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_INDEX,
                    create.targets().isEmpty()
                            ? create.table().span()
                            : create.targets().get(1).span(),
                    "An index must be on exactly one column.",
                    "Create an index for each column: a query can use several SAI indexes at once.");
        }
        String name = written != null ? written.value() : freeName(create, keyspace, step);
        Origin origin = step.origin(written != null ? written : create.table().name());
        if (table != null) {
            Index index = IndexTargets.index(create, name, kind, options, origin, table, step);
            if (isRepeat(index, table, create, step)) {
                return;
            }
            TableOptionConflicts.requireSound(table, create.table().span(), step);
            step.put(table.withIndexes(Stream.concat(
                            table.indexes().stream()
                                    .filter(other -> !other.name().equals(name)),
                            Stream.of(index))
                    .toList()));
        }
        step.put(new IndexName(new ObjectName(keyspace, name), table == null ? tableName : table.name(), origin));
    }

    private static Index.Kind kind(Ddl.CreateIndex create, DdlContext step) {
        Expr.Literal using = create.using();
        if (using == null) {
            if (create.custom()) {
                throw DdlContext.refuse(
                        DdlRuleId.INVALID_INDEX,
                        create.table().span(),
                        "A custom index needs a class.",
                        "Add USING 'sai'.");
            }
            return Index.Kind.LEGACY;
        }
        Index.Kind kind = IndexClasses.kindOf(using.text());
        if (Support.VENDORS.includes(step.target)) {
            return Index.Kind.CUSTOM;
        }
        if (kind == null || (kind == Index.Kind.LEGACY && create.custom())) {
            Finding unknown = DdlRuleId.INVALID_INDEX
                    .error(using.span(), "Cassandra has no custom index " + Identifiers.string(using.text()) + ".")
                    .withHelp("Use 'sai', or the full name of a class.");
            throw new RefusedException(
                    using.text().toLowerCase(Locale.ROOT).contains("sasi")
                            ? unknown.suggesting(using.span(), Identifiers.string(IndexClasses.SASI))
                            : unknown);
        }
        return kind;
    }

    private static Map<String, String> options(Ddl.CreateIndex create, Index.Kind kind, DdlContext step) {
        if (kind == Index.Kind.LEGACY && !create.options().isEmpty() && Support.CASSANDRA.includes(step.target)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_INDEX,
                    create.options().get(0).span(),
                    "A legacy index takes no options.",
                    "Add USING 'sai' before WITH.");
        }
        Map<String, String> options = new LinkedHashMap<>();
        if (step.options(create.options(), IndexOptions.forKind(kind), Depth.ALL)
                        .get("options")
                instanceof Expr.MapOf map) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                if (entry.key() instanceof Expr.Literal key && entry.value() instanceof Expr.Literal value) {
                    options.put(key.text(), value.text());
                    if (kind != Index.Kind.SAI
                            && (key.text().equals(Index.CLASS) || key.text().equals("target"))) {
                        throw DdlContext.refuse(
                                OptionRuleId.INVALID_OPTION, key.span(), "Cassandra sets '" + key.text() + "' itself.");
                    }
                }
            }
        }
        Expr.Literal using = create.using();
        if (using != null && kind != Index.Kind.LEGACY) {
            options.put(Index.CLASS, using.text());
        }
        return options;
    }

    private static String freeName(Ddl.CreateIndex create, String keyspace, DdlContext step) {
        String column =
                create.targets().size() == 1 ? create.targets().get(0).column().value() + "_" : "";
        StringBuilder stem = new StringBuilder();
        (create.table().name().value() + "_" + column + "idx")
                .chars()
                .filter(NameValidator::isPlain)
                .forEach(stem::appendCodePoint);
        String name = stem.toString();
        for (int n = 1; step.created(IndexName.class, new ObjectName(keyspace, name)) != null; n++) {
            name = stem + "_" + n;
        }
        return name;
    }

    /** Returns true if the table already has the same index, which is an error without {@code IF NOT EXISTS}. */
    private static boolean isRepeat(Index index, Table table, Ddl.CreateIndex create, DdlContext step) {
        List<Index> rivals = table.indexes().stream()
                .filter(other -> other.kind() == index.kind()
                        && other.isLocal() == index.isLocal()
                        && other.column().equals(index.column())
                        && other.target() == index.target())
                .filter(other ->
                        index.kind() == Index.Kind.SAI || other.options().equals(index.options()))
                .filter(other -> create.targets().size() == 1 && isOwn(other, table, step))
                .toList();
        if (!rivals.isEmpty()
                && !(create.ifNotExists() && rivals.get(0).options().equals(index.options()))) {
            throw DdlContext.refuse(
                    DdlRuleId.ALREADY_EXISTS,
                    create.targets().get(0).span(),
                    Identifiers.code(index.column()) + " already has an index of this kind: "
                            + Identifiers.code(rivals.get(0).name()) + ".");
        }
        return !rivals.isEmpty();
    }

    static boolean isOwn(Index index, Table table, DdlContext step) {
        return step.created(IndexName.class, new ObjectName(table.name().keyspace(), index.name())) != null;
    }
}

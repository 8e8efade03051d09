package cqm.semantics.ddl.common;

import cqm.finding.CommonRuleId;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.ddl.options.KeyspaceOptions;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.ddl.options.OptionValidator;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.dialect.Feature;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks and applies statements on keyspaces, and checks that other statements may change the keyspace that they name.
 */
public final class KeyspaceValidator {
    private KeyspaceValidator() {}

    public static void create(Ddl.CreateKeyspace create, DdlContext step) {
        ObjectName name = ObjectName.ofKeyspace(create.name().value());
        if (SystemSchema.isLocal(name.name())) {
            throw unchangeable(name.name(), create.name().span());
        }
        if (SystemSchema.isSystem(name.name()) || step.created(Keyspace.class, name) != null) {
            skim(create.options(), step);
            if (create.options().stream().noneMatch(KeyspaceValidator::isReplication)) {
                requireReplication(create, step);
            }
            step.conflict("Keyspace", create.name(), create.ifNotExists());
            return;
        }
        Map<String, Expr> options = step.options(create.options(), KeyspaceOptions.ALL, Depth.ALL);
        if (!isDropped(name.name(), step)) {
            step.lend(new Keyspace(name, options, true, step.origin(create.name())));
        }
        NameValidator.requirePlain("a keyspace", create.name(), NameValidator.SHORT);
        requireReplication(create, step);
        step.put(new Keyspace(name, options, false, step.origin(create.name())));
    }

    private static void requireReplication(Ddl.CreateKeyspace create, DdlContext step) {
        boolean isGiven = create.options().stream()
                .anyMatch(option -> option.name().isTemplated()
                        || (isReplication(option) && !OptionValidator.isEmptyMap(option.value()))
                        // A misspelt option name already gets its own error.
                        || Spelling.closest(option.name().value(), List.of("replication")) != null);
        if (!isGiven && !step.has(Feature.DEFAULT_REPLICATION)) {
            step.report(
                    OptionRuleId.INVALID_OPTION
                            .error(
                                    create.name().span(),
                                    "A new keyspace needs `replication`, with a 'class'. Only ScyllaDB has a default.")
                            .withHelp(
                                    "For example: WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3}"));
        }
    }

    private static boolean isReplication(Ddl.Option option) {
        return option.name().value().equals("replication");
    }

    /**
     * Checks the options of a statement that {@code IF [NOT] EXISTS} skips. Cassandra still requires known option
     * names, and a {@code replication} that is a map with a class.
     */
    private static void skim(List<Ddl.Option> options, DdlContext step) {
        Expr replication =
                step.options(options, KeyspaceOptions.ALL, Depth.NAMES).get("replication");
        if (replication instanceof Expr.Literal
                || (replication instanceof Expr.MapOf map
                        && map.entries().stream()
                                .noneMatch(entry -> entry.key() instanceof Expr.Literal key
                                        && key.text().equals("class")))) {
            step.options(
                    options.stream().filter(KeyspaceValidator::isReplication).toList(), KeyspaceOptions.ALL, Depth.ALL);
        }
    }

    public static void alter(Ddl.AlterKeyspace alter, DdlContext step) {
        Name name = alter.name();
        if (SystemSchema.isLocal(name.value())) {
            throw unchangeable(name.value(), name.span());
        }
        if (!exists(name.value(), name.span(), alter.ifExists(), step)) {
            skim(alter.options(), step);
            return;
        }

        Keyspace keyspace = SystemSchema.isSystem(name.value())
                ? null
                : step.find(Keyspace.class, ObjectName.ofKeyspace(name.value()));
        boolean hasDataCentres =
                keyspace != null && isByDataCentre(keyspace.options().get("replication"));
        step.options(
                alter.options().stream()
                        .map(option -> hasDataCentres ? withoutFactor(option) : option)
                        .toList(),
                KeyspaceOptions.ALL,
                Depth.ALL);
        if (keyspace != null) {
            Map<String, Expr> options = new LinkedHashMap<>(keyspace.options());
            alter.options().stream()
                    .filter(option -> !OptionValidator.isEmptyMap(option.value()))
                    .forEach(option -> options.put(option.name().value(), option.value()));
            step.put(new Keyspace(keyspace.name(), options, keyspace.isLent(), keyspace.origin()));
        }
    }

    /**
     * Removes {@code replication_factor} before the check. An altered keyspace keeps its existing data centres, so
     * Cassandra accepts any default factor.
     */
    private static Ddl.Option withoutFactor(Ddl.Option option) {
        if (!(option.value() instanceof Expr.MapOf map) || !isByDataCentre(map)) {
            return option;
        }
        List<Expr.MapOf.Entry> others = map.entries().stream()
                .filter(entry ->
                        !(entry.key() instanceof Expr.Literal key && key.text().equals("replication_factor")))
                .toList();
        return new Ddl.Option(option.name(), new Expr.MapOf(others, map.span()), option.span());
    }

    private static boolean isByDataCentre(@Nullable Expr replication) {
        return replication instanceof Expr.MapOf map
                && map.entries().stream()
                        .anyMatch(entry -> entry.value() instanceof Expr.Literal name
                                && name.text().endsWith("NetworkTopologyStrategy"));
    }

    public static void drop(Name name, boolean ifExists, DdlContext step) {
        if (SystemSchema.isSystem(name.value()) || SystemSchema.isLocal(name.value())) {
            throw unchangeable(name.value(), name.span());
        }
        if (!exists(name.value(), name.span(), ifExists, step)) {
            return;
        }
        ObjectName keyspace = ObjectName.ofKeyspace(name.value());
        step.remove(Keyspace.class, keyspace);
        if (ifExists
                && step.created(Keyspace.class, keyspace) == null
                && step.own(Table.class, name.value()).findAny().isEmpty()) {
            // After an opening DROP IF EXISTS, a tool may create the keyspace, or the CREATE may have a mistake. So
            // assume that the keyspace exists.
            step.put(new Keyspace(keyspace, Map.of(), true, step.origin(name)));
        }
    }

    public static void use(Name name, DdlContext step) {
        exists(name.value(), name.span(), false, step);
        step.use(name.value());
    }

    /**
     * Returns the full name of the object that a statement creates, alters or drops. Refuses the statement if the
     * keyspace cannot be changed, or if it was dropped and {@code ifExists} is false.
     */
    public static ObjectName locate(QualifiedName written, boolean ifExists, DdlContext step) {
        ObjectName name = step.catalog.resolve(written);
        Name keyspace = written.keyspace();
        Span span = keyspace == null ? written.span() : keyspace.span();
        if (SystemSchema.isLocal(name.keyspace())
                || (SystemSchema.isSystem(name.keyspace()) && isOnTablesOrTypes(step.segment.statement()))) {
            throw unchangeable(name.keyspace(), span);
        }
        if (keyspace != null) {
            NameValidator.requirePlain("a keyspace", keyspace, NameValidator.SHORT);
        }
        if (!ifExists && isDropped(name.keyspace(), step)) {
            throw dropped(name.keyspace(), span);
        }
        return name;
    }

    /**
     * Returns true for the statements that Cassandra refuses in the replicated system keyspaces. Those keyspaces have
     * no index or view to alter or drop.
     */
    private static boolean isOnTablesOrTypes(Statement statement) {
        return statement instanceof Ddl.Drop drop
                ? drop.kind() == Ddl.Drop.Kind.TABLE || drop.kind() == Ddl.Drop.Kind.TYPE
                : !(statement instanceof Ddl.CreateFunction
                        || statement instanceof Ddl.CreateAggregate
                        || statement instanceof Ddl.AlterView);
    }

    /** Returns false only if the script has dropped the keyspace. One that no file creates is assumed to exist. */
    private static boolean exists(String keyspace, Span span, boolean ifExists, DdlContext step) {
        if (!isDropped(keyspace, step)) {
            NameValidator.requirePlain("a keyspace", new Name(keyspace, keyspace, span), NameValidator.SHORT);
            return true;
        }
        if (!ifExists) {
            throw dropped(keyspace, span);
        }
        return false;
    }

    public static boolean isDropped(String keyspace, DdlContext step) {
        return step.catalog.past(Keyspace.class, ObjectName.ofKeyspace(keyspace)) == Catalog.Past.DROPPED;
    }

    private static RefusedException dropped(String keyspace, Span span) {
        return DdlContext.refuse(
                CommonRuleId.UNKNOWN_KEYSPACE,
                span,
                "Keyspace " + Identifiers.code(keyspace) + " does not exist here: an earlier statement drops it.");
    }

    private static RefusedException unchangeable(String keyspace, Span span) {
        return DdlContext.refuse(
                DdlRuleId.SYSTEM_KEYSPACE_CHANGED,
                span,
                Identifiers.code(keyspace) + " is Cassandra's own keyspace, whose schema cannot be changed.");
    }
}

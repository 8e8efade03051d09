package cqm.semantics.ddl.common;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.finding.RuleId;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.SchemaChange;
import cqm.schema.SchemaObject;
import cqm.semantics.ddl.options.OptionRuleId;
import cqm.semantics.ddl.options.OptionSpec;
import cqm.semantics.ddl.options.OptionValidator;
import cqm.semantics.ddl.options.OptionValidator.Depth;
import cqm.semantics.dialect.Feature;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The working state for checking one DDL statement: the schema before it, its findings, and its changes. */
public final class DdlContext {
    public final Segment segment;
    public final Catalog catalog;
    public final Target target;
    private final Settings settings;
    private final List<Finding> findings = new ArrayList<>(0);
    private final List<SchemaChange> changes = new ArrayList<>(1);
    private boolean isRefused;
    private @Nullable SchemaObject loan;

    public DdlContext(Segment segment, Catalog catalog, Settings settings) {
        this.segment = segment;
        this.catalog = catalog;
        this.settings = settings;
        this.target = settings.target();
    }

    /**
     * Records a finding and continues, so that independent faults are shown together. Throw {@link RefusedException} to stop.
     */
    public void report(Finding finding) {
        // A user who changes this rule's severity is saying that their nodes are configured to accept the statement.
        boolean allowed = finding.rule() == OptionRuleId.DISABLED_BY_DEFAULT
                && !settings.severities()
                        .getOrDefault(finding.rule().id(), "error")
                        .equals("error");
        isRefused |= finding.isError() && !allowed;
        findings.add(finding);
    }

    /** Runs one part of the check. If that part throws {@link RefusedException}, reports the finding and continues. */
    public void attempt(Runnable part) {
        try {
            part.run();
        } catch (RefusedException refused) {
            report(refused.finding());
        }
    }

    public void put(SchemaObject object) {
        changes.add(new SchemaChange.Put(object));
    }

    public void remove(Class<? extends SchemaObject> kind, ObjectName name) {
        changes.add(new SchemaChange.Remove(kind, name));
    }

    void use(String keyspace) {
        changes.add(new SchemaChange.Use(keyspace));
    }

    /**
     * Sets a stand-in object to add to the schema if the statement is refused, so that one mistake does not cause
     * errors in every statement that uses the object.
     */
    public void lend(SchemaObject object) {
        loan = object;
    }

    public DdlResult outcome() {
        return isRefused ? refusal(findings) : new DdlResult(changes, findings);
    }

    public DdlResult refusal(List<Finding> shown) {
        return new DdlResult(loan == null ? List.of() : List.of(new SchemaChange.Put(loan)), shown);
    }

    public Origin origin(Name name) {
        return new Origin(segment, name.span());
    }

    public boolean isBroken() {
        return !segment.errors().isEmpty();
    }

    public boolean has(Feature feature) {
        return feature.support().includes(target);
    }

    public CqlType type(TypeRef written, String keyspace) {
        return TypeValidator.of(written, keyspace, catalog, this::report);
    }

    /** Checks only the form of a type, as Cassandra does in a statement that {@code IF [NOT] EXISTS} skips. */
    public void skim(TypeRef written) {
        TypeValidator.form(written, this::report);
    }

    /** Checks the options and returns their values by name. */
    public Map<String, Expr> options(List<Ddl.Option> written, List<OptionSpec> specs, Depth depth) {
        new OptionValidator(segment, target, depth, this::report).check(written, specs);
        Map<String, Expr> byName = new LinkedHashMap<>();
        written.forEach(option -> byName.put(option.name().value(), option.value()));
        return byName;
    }

    /**
     * Finds an object for a DDL statement. Returns null if it is unknown, or if this file's {@code CREATE} of it was
     * refused.
     */
    public <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
        T found = catalog.find(kind, name);
        return found == null || isAbsent(found, catalog, segment) ? null : found;
    }

    /**
     * Returns true for the stand-in of an object that this script failed to create. A stand-in from another file counts
     * as present, because that file may be refused only when it is read alone.
     */
    private static boolean isAbsent(SchemaObject object, Catalog catalog, Segment segment) {
        Origin origin = object.origin();
        return object.isLent()
                && !object.isDerived()
                && (catalog.past(object.getClass(), object.name()) != Catalog.Past.NOTHING
                        || (origin != null && origin.segment().file().equals(segment.file())));
    }

    /** Returns the object of exactly this name if this script or an earlier migration created it, or else null. */
    public <T extends SchemaObject> @Nullable T created(Class<T> kind, ObjectName name) {
        T found = catalog.past(kind, name) == Catalog.Past.CREATED ? catalog.find(kind, name) : null;
        return found == null || found.isLent() ? null : found;
    }

    /**
     * Returns true if this script created the object. One from another file may already include this script's changes.
     */
    public boolean isOwn(SchemaObject object) {
        return !object.isLent() && catalog.past(object.getClass(), object.name()) == Catalog.Past.CREATED;
    }

    /** Returns the objects of this kind that this script has created in the keyspace. */
    public <T extends SchemaObject> Stream<T> own(Class<T> kind, String keyspace) {
        return catalog.all(kind).stream()
                .filter(object -> object.name().keyspace().equals(keyspace) && isOwn(object));
    }

    /**
     * Finds the object that a statement acts on. If there is none, returns null and reports it unless {@code ifExists}.
     */
    public <T extends SchemaObject> @Nullable T require(ObjectKind<T> kind, QualifiedName written, boolean ifExists) {
        T found = find(kind.type(), catalog.resolve(written));
        if (found == null && !ifExists) {
            report(kind.missing(written, catalog));
        }
        return found;
    }

    /** Refuses a second {@code CREATE}, unless it says {@code IF NOT EXISTS}. */
    public void conflict(String noun, Name name, boolean ifNotExists) {
        if (!ifNotExists) {
            report(DdlRuleId.ALREADY_EXISTS
                    .error(
                            name.span(),
                            noun + " " + Identifiers.code(name.value())
                                    + " already exists: an earlier statement creates it.")
                    .withHelp("Choose another name, or add IF NOT EXISTS to keep the first."));
        }
    }

    public static RefusedException refuse(RuleId rule, Span span, String message) {
        return new RefusedException(rule.error(span, message));
    }

    public static RefusedException refuse(RuleId rule, Span span, String message, String help) {
        return new RefusedException(rule.error(span, message).withHelp(help));
    }
}

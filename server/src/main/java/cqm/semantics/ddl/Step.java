package cqm.semantics.ddl;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.finding.RuleId;
import cqm.schema.Catalog;
import cqm.schema.Change;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.semantics.ddl.options.OptionCheck;
import cqm.semantics.ddl.options.OptionCheck.Depth;
import cqm.semantics.ddl.options.OptionRule;
import cqm.semantics.ddl.options.OptionSpec;
import cqm.semantics.target.Feature;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.Ddl;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.Origin;
import cqm.syntax.QualifiedName;
import cqm.syntax.Segment;
import cqm.syntax.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The working state for checking one DDL statement: the schema before it, its findings, and its changes. */
final class Step {
    final Segment segment;
    final Catalog catalog;
    final Target target;
    private final Settings settings;
    private final List<Finding> findings = new ArrayList<>(0);
    private final List<Change> changes = new ArrayList<>(1);
    private boolean isRefused;
    private @Nullable SchemaObject loan;

    Step(Segment segment, Catalog catalog, Settings settings) {
        this.segment = segment;
        this.catalog = catalog;
        this.settings = settings;
        this.target = settings.target();
    }

    /**
     * Records a finding and continues, so that independent faults are shown together. Throw {@link Refused} to stop.
     */
    void report(Finding finding) {
        // A user who changes this rule's severity is saying that their nodes are configured to accept the statement.
        boolean allowed = finding.rule() == OptionRule.DISABLED_BY_DEFAULT
                && !settings.severities()
                        .getOrDefault(finding.rule().id(), "error")
                        .equals("error");
        isRefused |= finding.isError() && !allowed;
        findings.add(finding);
    }

    /** Runs one part of the check. If that part throws {@link Refused}, reports the finding and continues. */
    void attempt(Runnable part) {
        try {
            part.run();
        } catch (Refused refused) {
            report(refused.finding());
        }
    }

    void put(SchemaObject object) {
        changes.add(new Change.Put(object));
    }

    void remove(Class<? extends SchemaObject> kind, ObjectName name) {
        changes.add(new Change.Remove(kind, name));
    }

    void use(String keyspace) {
        changes.add(new Change.Use(keyspace));
    }

    /**
     * Sets a stand-in object to add to the schema if the statement is refused, so that one mistake does not cause
     * errors in every statement that uses the object.
     */
    void lend(SchemaObject object) {
        loan = object;
    }

    Transition outcome() {
        return isRefused ? refusal(findings) : new Transition(changes, findings);
    }

    Transition refusal(List<Finding> shown) {
        return new Transition(loan == null ? List.of() : List.of(new Change.Put(loan)), shown);
    }

    Origin origin(Name name) {
        return new Origin(segment, name.span());
    }

    boolean isBroken() {
        return !segment.errors().isEmpty();
    }

    boolean has(Feature feature) {
        return feature.support().includes(target);
    }

    CqlType type(TypeRef written, String keyspace) {
        return TypeCheck.of(written, keyspace, catalog, this::report);
    }

    /** Checks only the form of a type, as Cassandra does in a statement that {@code IF [NOT] EXISTS} skips. */
    void skim(TypeRef written) {
        TypeCheck.form(written, this::report);
    }

    /** Checks the options and returns their values by name. */
    Map<String, Expr> options(List<Ddl.Option> written, List<OptionSpec> specs, Depth depth) {
        new OptionCheck(segment, target, depth, this::report).check(written, specs);
        Map<String, Expr> byName = new LinkedHashMap<>();
        written.forEach(option -> byName.put(option.name().value(), option.value()));
        return byName;
    }

    /**
     * Finds an object for a DDL statement. Returns null if it is unknown, or if this file's {@code CREATE} of it was
     * refused.
     */
    <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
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
    <T extends SchemaObject> @Nullable T created(Class<T> kind, ObjectName name) {
        T found = catalog.past(kind, name) == Catalog.Past.CREATED ? catalog.find(kind, name) : null;
        return found == null || found.isLent() ? null : found;
    }

    /**
     * Returns true if this script created the object. One from another file may already include this script's changes.
     */
    boolean isOwn(SchemaObject object) {
        return !object.isLent() && catalog.past(object.getClass(), object.name()) == Catalog.Past.CREATED;
    }

    /** Returns the objects of this kind that this script has created in the keyspace. */
    <T extends SchemaObject> Stream<T> own(Class<T> kind, String keyspace) {
        return catalog.all(kind).stream()
                .filter(object -> object.name().keyspace().equals(keyspace) && isOwn(object));
    }

    /**
     * Finds the object that a statement acts on. If there is none, returns null and reports it unless {@code ifExists}.
     */
    <T extends SchemaObject> @Nullable T require(Kind<T> kind, QualifiedName written, boolean ifExists) {
        T found = find(kind.type(), catalog.resolve(written));
        if (found == null && !ifExists) {
            report(kind.missing(written, catalog));
        }
        return found;
    }

    /** Refuses a second {@code CREATE}, unless it says {@code IF NOT EXISTS}. */
    void conflict(String noun, Name name, boolean ifNotExists) {
        if (!ifNotExists) {
            report(DdlRule.ALREADY_EXISTS
                    .error(
                            name.span(),
                            noun + " " + Identifiers.code(name.value())
                                    + " already exists: an earlier statement creates it.")
                    .withHelp("Choose another name, or add IF NOT EXISTS to keep the first."));
        }
    }

    static Refused refuse(RuleId rule, Span span, String message) {
        return new Refused(rule.error(span, message));
    }

    static Refused refuse(RuleId rule, Span span, String message, String help) {
        return new Refused(rule.error(span, message).withHelp(help));
    }
}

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

/** One statement's step from a schema to the next: what it sees, what is wrong with it and what it changes. */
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

    /** Notes a finding and goes on, so that independent faults show together. Throw {@link Refused} to stop. */
    void report(Finding finding) {
        // Whoever gives this rule another severity says that their nodes are set up for the statement.
        boolean allowed = finding.rule() == OptionRule.DISABLED_BY_DEFAULT
                && !settings.severities()
                        .getOrDefault(finding.rule().id(), "error")
                        .equals("error");
        isRefused |= finding.isError() && !allowed;
        findings.add(finding);
    }

    /** Runs a part of the check whose refusal leaves the other parts worth checking. */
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

    /** What to put in place of the changes if the statement turns out to be refused. */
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

    /** For a statement that Cassandra reads and then passes over. */
    void skim(TypeRef written) {
        TypeCheck.form(written, this::report);
    }

    /** Checks the options and gives them by name. */
    Map<String, Expr> options(List<Ddl.Option> written, List<OptionSpec> specs, Depth depth) {
        new OptionCheck(segment, target, depth, this::report).check(written, specs);
        Map<String, Expr> byName = new LinkedHashMap<>();
        written.forEach(option -> byName.put(option.name().value(), option.value()));
        return byName;
    }

    /** The object as DDL sees it: not there if this file's statement for it is refused. */
    <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name) {
        T found = catalog.find(kind, name);
        return found == null || isAbsent(found, catalog, segment) ? null : found;
    }

    /** Another file's refusal may come only from reading that file alone, so what it lends is taken to be there. */
    private static boolean isAbsent(SchemaObject object, Catalog catalog, Segment segment) {
        Origin origin = object.origin();
        return object.isLent()
                && !object.isDerived()
                && (catalog.past(object.getClass(), object.name()) != Catalog.Past.NOTHING
                        || (origin != null && origin.segment().file().equals(segment.file())));
    }

    /** The object of exactly this name that this script, or an earlier migration, has created. */
    <T extends SchemaObject> @Nullable T created(Class<T> kind, ObjectName name) {
        T found = catalog.past(kind, name) == Catalog.Past.CREATED ? catalog.find(kind, name) : null;
        return found == null || found.isLent() ? null : found;
    }

    /** False if it comes from another file, which may already show what this script does to it. */
    boolean isOwn(SchemaObject object) {
        return !object.isLent() && catalog.past(object.getClass(), object.name()) == Catalog.Past.CREATED;
    }

    /** All that this script has created in the keyspace. */
    <T extends SchemaObject> Stream<T> own(Class<T> kind, String keyspace) {
        return catalog.all(kind).stream()
                .filter(object -> object.name().keyspace().equals(keyspace) && isOwn(object));
    }

    /** The object that a statement acts on. Null if there is none, which is reported unless {@code ifExists}. */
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

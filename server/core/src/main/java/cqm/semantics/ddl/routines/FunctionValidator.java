package cqm.semantics.ddl.routines;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.TypeContents;
import cqm.schema.UserFunctions;
import cqm.schema.UserFunctions.Overload;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.TypeCompatibility;
import cqm.semantics.ddl.common.TypeValidator;
import cqm.semantics.dialect.Feature;
import cqm.semantics.dialect.Support;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.TypeRef;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks and applies {@code CREATE FUNCTION}, and holds the logic that functions and aggregates share. */
public final class FunctionValidator {
    private FunctionValidator() {}

    public static void create(Ddl.CreateFunction create, DdlContext step) {
        ObjectName name = KeyspaceValidator.locate(create.name(), false, step);
        Name language = create.language();
        if (Support.CASSANDRA.includes(step.target)
                && !language.isTemplated()
                && !language.value().equalsIgnoreCase("java")
                && Feature.ofLanguage(language.value()) == null) {
            step.report(DdlRuleId.INVALID_FUNCTION.error(
                    language.span(), "Cassandra runs functions in `java`, not " + NameValidator.code(language) + "."));
        }
        NameValidator.requireDistinct(
                create.parameters().stream().map(Ddl.Parameter::name).toList(), "the parameters", step);
        Overload overload = new Overload(
                types(create.parameters().stream().map(Ddl.Parameter::type).toList(), name, step),
                type(create.returns(), name, step),
                create.calledOnNull(),
                null,
                false,
                step.origin(create.name().name()));
        define(name, create.name().name(), overload, create.orReplace(), create.ifNotExists(), step);
    }

    public static List<CqlType> types(List<TypeRef> written, ObjectName routine, DdlContext step) {
        return written.stream().map(type -> type(type, routine, step)).toList();
    }

    /** Resolves a parameter or return type. Such types are always frozen, and writing {@code frozen} is an error. */
    static CqlType type(TypeRef written, ObjectName routine, DdlContext step) {
        CqlType type = step.type(written, routine.keyspace());
        if (TypeValidator.builtIn(written).equals("frozen") && (type.isCollection() || type instanceof CqlType.User)) {
            String inner = ((TypeRef.Named) written).arguments().get(0).span().in(step.segment.text());
            Finding finding = DdlRuleId.INVALID_FUNCTION.error(
                    written.span(), "The types of a function or aggregate are written without `frozen`.");
            boolean isEnough =
                    type.parts().stream().noneMatch(part -> part.isCollection() || part instanceof CqlType.User);
            step.report(
                    isEnough
                            ? finding.withFix(Fix.safe("Remove frozen", SegmentEdit.of(written.span(), inner)))
                            : finding);
        }
        return type.freeze();
    }

    /** Adds the overload to the schema, replacing any overload with the same parameters. */
    static void define(
            ObjectName name, Name written, Overload overload, boolean orReplace, boolean ifNotExists, DdlContext step) {
        UserFunctions known = step.catalog.find(UserFunctions.class, name);
        List<Overload> all = known == null ? List.of() : known.overloads();
        Overload rival = all.stream()
                .filter(other -> TypeContents.same(other.parameters(), overload.parameters()))
                .findFirst()
                .orElse(null);
        boolean conflicts = rival != null
                && isOwn(rival, name, step)
                && overload.parameters().stream().noneMatch(TypeContents::isOpen);
        Function<Overload, UserFunctions> with = added -> new UserFunctions(
                name,
                Stream.concat(all.stream().filter(other -> !other.equals(rival)), Stream.of(added))
                        .toList(),
                known != null && step.isOwn(known) ? known.origin() : overload.origin());
        if (rival == null || rival.isLent()) {
            step.lend(with.apply(overload.lent()));
        }
        if (orReplace && ifNotExists) {
            throw invalid(written, "OR REPLACE and IF NOT EXISTS contradict each other.");
        }
        if (written.value().chars().anyMatch(c -> "/[]".indexOf(c) >= 0)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_NAME,
                    written.span(),
                    "The name of a function or aggregate cannot hold `/`, `[` or `]`.");
        }
        if (rival != null && conflicts) {
            String noun = rival.isAggregate() ? "Aggregate" : "Function";
            if (rival.isAggregate() != overload.isAggregate() || !orReplace) {
                step.conflict(noun, written, ifNotExists && rival.isAggregate() == overload.isAggregate());
                return;
            }
            requireSuccessor(overload, rival, written, step);
        }
        step.put(with.apply(overload));
    }

    private static void requireSuccessor(Overload overload, Overload old, Name written, DdlContext step) {
        if (overload.calledOnNull() != old.calledOnNull()) {
            throw invalid(
                    written,
                    "The function that this replaces says " + (old.calledOnNull() ? "CALLED" : "RETURNS NULL")
                            + " ON NULL INPUT, and that cannot change.");
        }
        TypeContents contents = new TypeContents(step.catalog);
        if (!new TypeCompatibility(contents).sorts(overload.returns(), contents.flattened(old.returns()))) {
            throw invalid(
                    written,
                    "The existing definition returns `" + old.returns().cql() + "`, which `"
                            + overload.returns().cql() + "` is not compatible with.");
        }
    }

    /**
     * Returns true if this file created the overload. Overloads of one name may come from several files, so it is not
     * enough to ask whether the script created the name.
     */
    static boolean isOwn(Overload overload, ObjectName name, DdlContext step) {
        return !overload.isLent()
                && step.catalog.past(UserFunctions.class, name) != Catalog.Past.NOTHING
                && overload.origin().segment().file().equals(step.segment.file());
    }

    /** The names of the script's functions and aggregates that pass the test. */
    public static List<String> matching(String keyspace, DdlContext step, Predicate<Overload> test) {
        return step.own(UserFunctions.class, keyspace)
                .filter(functions ->
                        functions.overloads().stream().anyMatch(overload -> !overload.isLent() && test.test(overload)))
                .map(functions -> functions.name().name())
                .toList();
    }

    public static String signature(String name, List<CqlType> parameters) {
        return "`" + Identifiers.quote(name)
                + parameters.stream().map(CqlType::cql).collect(Collectors.joining(", ", "(", ")")) + "`";
    }

    static RefusedException invalid(Name where, String message) {
        return DdlContext.refuse(DdlRuleId.INVALID_FUNCTION, where.span(), message);
    }
}

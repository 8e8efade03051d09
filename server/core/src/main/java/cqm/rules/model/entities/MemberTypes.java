package cqm.rules.model.entities;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeResolver;
import cqm.schema.UserType;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.TypeValidator;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that each member's type is an entity, or a CQL type that a column can have. */
public final class MemberTypes implements Rule {
    private static final List<String> BUILT_IN = Stream.concat(
                    Arrays.stream(NativeType.values()).map(NativeType::cql),
                    Stream.of("list", "set", "map", "tuple", "vector", "frozen"))
            .toList();

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        EntityType type = ModelLookup.type(context);
        if (type == null || !(context.statement() instanceof Declaration.Type declaration)) {
            return;
        }
        for (Declaration.Member written : declaration.members()) {
            Member member = Objects.requireNonNull(type.member(written.name().value()));
            Finding finding = member.isReference() || !TypeStructure.isDeclaredAt(member, type, written)
                    ? null
                    : fault(written, member, context);
            if (finding != null) {
                report.accept(finding);
            }
        }
    }

    /** True if one of the type's members has an invalid type, such as the misspelt name of an entity. */
    public static boolean hasMistyped(EntityType type, RuleContext context) {
        for (Member member : type.members().values()) {
            if (!member.isReference() && (member.end() != null || isMistyped(member.type(), context))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMistyped(CqlType type, RuleContext context) {
        if (type instanceof CqlType.User user) {
            return context.catalog().find(UserType.class, user.name()) == null;
        }
        return type instanceof NativeType
                ? type == NativeType.COUNTER
                : type instanceof CqlType.Unknown || type.parts().stream().anyMatch(part -> isMistyped(part, context));
    }

    private static @Nullable Finding fault(Declaration.Member written, Member member, RuleContext context) {
        if (member.end() != null && written.type() instanceof TypeRef.Named named) {
            Name name = named.name().name();
            return context.fromModel(model -> model.concepts().unknown(name));
        }
        if (member.type() == NativeType.COUNTER) {
            return ModelRuleId.INVALID_ENTITY
                    .error(
                            written.type().span(),
                            "A member cannot be a `counter`, because a counter cannot be copied from table to table.")
                    .withHelp(
                            "Declare an entity for the thing that is counted, and write a query that selects `count(*) AS "
                                    + member.name() + "`.");
        }
        if (member.type() instanceof NativeType) {
            return null;
        }
        Finding unknown = unknownName(written.type(), context);
        return unknown != null ? unknown : refusal(written.type(), member, context.catalog());
    }

    /**
     * Returns why Cassandra would refuse the type, or null. Types inside a collection need no {@code frozen} in a
     * model, since cqm freezes them itself.
     */
    private static @Nullable Finding refusal(TypeRef written, Member member, Catalog catalog) {
        UserType user = member.type() instanceof CqlType.User named && named.isMultiCell()
                ? catalog.find(UserType.class, named.name())
                : null;
        if (user != null && user.fields().values().stream().anyMatch(CqlType::isMultiCell)) {
            Span span = written.span();
            return DdlRuleId.TYPE_NOT_FROZEN
                    .error(
                            span,
                            "This type must be frozen (stored as one value), because one of its fields is a collection that is not frozen.")
                    .withFix(Fix.safe(
                            "Freeze the type",
                            SegmentEdit.of(span, member.type().freeze().cql())));
        }
        List<Finding> found = new ArrayList<>();
        TypeValidator.of(written, catalog.keyspace(), catalog, found::add);
        return found.stream()
                .filter(finding -> finding.rule() != DdlRuleId.TYPE_NOT_FROZEN)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Finding unknownName(TypeRef type, RuleContext context) {
        if (!(type instanceof TypeRef.Named named)) {
            return null;
        }
        Name name = named.name().name();
        if (!named.arguments().isEmpty()) {
            return named.arguments().stream()
                    .map(part -> unknownName(part, context))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        if (name.isTemplated()
                || !(TypeResolver.of(type, context.catalog().keyspace()) instanceof CqlType.User user)
                || !isMistyped(user, context)) {
            return null;
        }
        Set<String> entities = context.fromModel(model -> model.concepts().names());
        if (entities.contains(name.exact())) {
            return ModelRuleId.INVALID_ENTITY
                    .error(
                            name.span(),
                            "`" + name.exact() + "` is an entity, and a collection or tuple cannot hold entities.")
                    .withHelp("Give `" + name.exact()
                            + "` a reference to this type, or declare a relationship between the two.");
        }
        List<String> candidates = new ArrayList<>(entities);
        candidates.addAll(BUILT_IN);
        context.catalog()
                .all(UserType.class)
                .forEach(known -> candidates.add(Identifiers.quote(known.name().name())));
        String meant = Spelling.closest(name.exact(), candidates);
        Finding finding = CommonRuleId.UNKNOWN_TYPE.error(
                name.span(), "`" + name.exact() + "` is neither an entity nor a CQL type.");
        return meant == null ? finding : finding.suggesting(name.span(), meant);
    }
}

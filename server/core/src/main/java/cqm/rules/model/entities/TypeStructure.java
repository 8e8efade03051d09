package cqm.rules.model.entities;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.Model;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.Rule;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks the structure of an entity or relationship: its parent, members, ends and key. */
public final class TypeStructure implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        EntityType type = ModelLookup.type(context);
        if (type == null || !(context.statement() instanceof Declaration.Type declaration)) {
            return;
        }
        Finding lineage = declaration.parent() == null ? null : lineage(context, type, declaration.parent());
        if (lineage != null) {
            report.accept(lineage);
            return;
        }
        declaration.members().forEach(member -> checkMember(type, member, report));
        // An unreadable fact may be a mistyped `@key`.
        if (!type.isPartial()
                && declaration.members().stream()
                        .allMatch(member -> member.notes().first(Fact.Invalid.class) == null)) {
            checkKey(context, type, declaration, report);
        }
    }

    private static @Nullable Finding lineage(RuleContext context, EntityType type, Name extended) {
        EntityType parent = ModelLookup.type(context, extended.exact());
        if (parent == null) {
            return context.fromModel(model -> model.concepts().unknown(extended));
        }
        Set<String> passed = new HashSet<>();
        for (EntityType at = parent; at != null && passed.add(at.name()); at = declaredParent(context, at)) {
            if (at.name().equals(type.name())) {
                return ModelRuleId.CIRCULAR_DEFINITION
                        .error(extended.span(), "`" + type.name() + "` would be its own ancestor.")
                        .withHelp("Move the shared members into a new type, and let the others extend that.");
            }
        }
        return parent.isRelationship() == type.isRelationship()
                ? null
                : ModelRuleId.INVALID_ENTITY.error(
                        extended.span(), "An entity and a relationship cannot extend each other.");
    }

    private static @Nullable EntityType declaredParent(RuleContext context, EntityType type) {
        return type.origin() != null
                        && type.origin().segment().statement() instanceof Declaration.Type declared
                        && declared.parent() != null
                ? ModelLookup.type(context, declared.parent().exact())
                : null;
    }

    private static void checkMember(EntityType type, Declaration.Member written, Consumer<Finding> report) {
        Member member = Objects.requireNonNull(type.member(written.name().value()));
        Fact.Key key = written.notes().first(Fact.Key.class);
        if (!isDeclaredAt(member, type, written)) {
            String owner =
                    member.owner().equals(type.name()) ? "already has" : "inherits from `" + member.owner() + "`";
            report.accept(ModelRuleId.DUPLICATE_DECLARATION.error(
                    written.name().span(), "`" + type.name() + "` " + owner + " a member `" + member.name() + "`."));
        } else if (written.end() != null && !type.isRelationship()) {
            report.accept(
                    ModelRuleId.INVALID_ENTITY
                            .error(written.span(), "Only the ends of a relationship say `one` or `many`.")
                            .withHelp(
                                    "Remove the word: a member whose type is an entity already refers to one instance. For many to many, declare a `relationship`."));
        } else if (key != null && written.end() == Declaration.End.ONE) {
            report.accept(ModelRuleId.CONTRADICTORY_FACTS
                    .error(
                            key.span(),
                            "A `one` end cannot be part of the key, because the other ends already decide which instance it is.")
                    .withHelp("Remove `@key`, or make the end `many`."));
        } else if (!member.isKey() && (key != null || written.end() == Declaration.End.MANY)) {
            report.accept(
                    ModelRuleId.INVALID_ENTITY
                            .error(
                                    key == null ? written.span() : key.span(),
                                    "`" + type.name() + "` inherits its key, and cannot add to it.")
                            .withHelp(
                                    "For a second key, use `@unique`. For a longer key, replace `extends` with a reference that is marked `@key`."));
        }
    }

    /** True if {@code written} is the member's declaration, and false if it repeats the name of an earlier member. */
    static boolean isDeclaredAt(Member member, EntityType type, Declaration.Member written) {
        return member.owner().equals(type.name())
                && member.origin() != null
                && member.origin().span().equals(written.name().span());
    }

    private static void checkKey(
            RuleContext context, EntityType type, Declaration.Type declaration, Consumer<Finding> report) {
        Span name = declaration.name().span();
        if (type.isRelationship()
                && type.members().values().stream()
                                .filter(member -> member.end() != null)
                                .count()
                        < 2) {
            report.accept(ModelRuleId.INVALID_ENTITY
                    .error(name, "A relationship needs two or more ends.")
                    .withHelp("An end is a member such as `author one User` or `video many Video`."));
        } else if (type.key().isEmpty() && !context.fromModel(model -> isOnlyInherited(type.name(), model))) {
            report.accept(withoutKey(type, declaration));
        }
        for (Member part : type.key()) {
            if (part.owner().equals(type.name())
                    && part.origin() != null
                    && leadsTo(context, part, type.name(), new HashSet<>())) {
                report.accept(ModelRuleId.CIRCULAR_DEFINITION
                        .error(
                                part.origin().span(),
                                "Through `" + part.name() + "`, the key of `" + type.name() + "` contains itself.")
                        .withHelp("Give one of the types a key of its own, such as a uuid."));
            }
        }
    }

    /** True if the type is only extended, and never used itself. Such a type needs no key. */
    private static boolean isOnlyInherited(String name, Model model) {
        List<EntityType> types = model.concepts().all();
        return types.stream().anyMatch(type -> type.ancestors().contains(name))
                && types.stream()
                        .flatMap(type -> type.references().stream())
                        .noneMatch(reference -> name.equals(reference.target()))
                && model.declarations().stream().noneMatch(segment -> names(segment.statement(), name));
    }

    private static boolean names(Statement statement, String type) {
        if (statement instanceof Declaration.Query query && query.body() != null) {
            return query.body().from().exact().equals(type)
                    || query.body().joins().stream()
                            .anyMatch(join -> join.type().exact().equals(type));
        }
        return statement instanceof Declaration.Write write
                && write.changes().stream()
                        .anyMatch(change -> change.type().exact().equals(type));
    }

    private static Finding withoutKey(EntityType type, Declaration.Type declaration) {
        Finding finding = ModelRuleId.ENTITY_WITHOUT_KEY
                .error(
                        declaration.name().span(),
                        "`" + type.name() + "` has no key, so nothing tells its instances apart.")
                .withHelp("Mark the members that identify an instance with `@key`.");
        for (Declaration.Member member : declaration.members()) {
            String name = member.name().value();
            if (name.equals("id") || name.equals(MemberPath.snakeCase(type.name()) + "_id")) {
                finding = finding.withFix(Fix.unsafe(
                        "Mark " + name + " as the key",
                        SegmentEdit.insert(member.type().span().end(), " @key")));
            }
        }
        return finding;
    }

    private static boolean leadsTo(RuleContext context, Member part, String goal, Set<String> passed) {
        EntityType next =
                part.target() == null || !passed.add(part.target()) ? null : ModelLookup.type(context, part.target());
        return next != null
                && next.key().stream()
                        .anyMatch(member -> member.owner().equals(goal) || leadsTo(context, member, goal, passed));
    }
}

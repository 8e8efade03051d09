package cqm.rules.model.entities;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.rules.framework.Rule;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.sizing.RowCountFact;
import cqm.syntax.facts.Annotations;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reports a model's annotations, such as {@code @grows}, that have no meaning where they are written or that contradict
 * each other.
 */
public final class ModelFacts implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Declaration)) {
            return;
        }
        Annotations notes = context.segment().notes();
        if (!(context.statement() instanceof Declaration.Type declaration)) {
            judge(
                    notes,
                    fact -> misplaced(
                            fact, "This fact describes data: put it on an entity, a relationship or a member."),
                    report);
            return;
        }
        EntityType type = ModelLookup.type(context);
        if (type == null) {
            return;
        }
        EntityType parent = declaration.parent() == null
                ? null
                : ModelLookup.type(context, declaration.parent().exact());
        boolean knowsMembers = declaration.parent() == null || (parent != null && !parent.isPartial());
        judge(notes, fact -> onType(fact, type, knowsMembers), report);
        for (Declaration.Member written : declaration.members()) {
            Member member = Objects.requireNonNull(type.member(written.name().value()));
            if (TypeStructure.isDeclaredAt(member, type, written)) {
                judge(written.notes(), fact -> onMember(fact, member, type), report);
            }
        }
    }

    private static void judge(Annotations notes, Function<Fact, @Nullable Finding> place, Consumer<Finding> report) {
        Set<Object> stated = new HashSet<>();
        for (Fact fact : notes.facts()) {
            if (fact instanceof Fact.Invalid || fact instanceof Fact.Ignore) {
                continue;
            }
            Finding finding = place.apply(fact);
            Name per = RowCountFact.perOf(fact);
            if (finding == null
                    && !(fact instanceof Fact.Unique)
                    && !stated.add(List.of(fact.getClass(), per == null ? "" : per.value()))) {
                finding = contradiction(fact, "An earlier fact already states this. Keep one of the two.");
            }
            if (finding != null) {
                report.accept(finding);
            }
        }
    }

    private static @Nullable Finding onType(Fact fact, EntityType type, boolean knowsMembers) {
        if (fact instanceof Fact.Keep keep) {
            return keep.seconds() >= 1 && keep.seconds() <= Table.LONGEST_TTL
                    ? null
                    : misplaced(fact, "`@keep` becomes a TTL, which must be between 1 second and 20 years.");
        }
        if (fact instanceof Fact.Unique unique && unique.members().isEmpty()) {
            return misplaced(fact, "Before a declaration, `@unique` must name its members, as in `@unique(a, b)`.");
        }
        if (!(fact instanceof Fact.Unique || fact instanceof Fact.Count || fact instanceof Fact.Grows)) {
            return misplaced(fact, "This fact describes a member: put it after the member's type.");
        }
        Name per = RowCountFact.perOf(fact);
        for (Name name : fact instanceof Fact.Unique unique
                ? unique.members()
                : Stream.ofNullable(per).toList()) {
            if (type.member(name.value()) == null) {
                return knowsMembers ? PathResolver.unknownMember(type, name) : null;
            }
        }
        if (fact instanceof Fact.Count count && per != null) {
            if (count.instances() > 1
                    && type.keys().contains(List.of(Objects.requireNonNull(type.member(per.value()))))) {
                return contradiction(
                        fact,
                        "`" + per.value() + "` is a key of `" + type.name()
                                + "`, so there is at most one for each value.");
            }
            if (count.instances() > total(type)) {
                return contradiction(
                        fact, "The count for one `" + per.value() + "` cannot be larger than the total count.");
            }
        }
        return null;
    }

    private static @Nullable Finding onMember(Fact fact, Member member, EntityType type) {
        boolean isCollection = member.type().isCollection();
        if (fact instanceof Fact.Count || fact instanceof Fact.Grows || fact instanceof Fact.Keep) {
            return misplaced(
                    fact,
                    "This fact describes instances: put it before the word `"
                            + (type.isRelationship() ? "relationship" : "entity") + "`.");
        } else if (fact instanceof Fact.Unique unique && !unique.members().isEmpty()) {
            return misplaced(
                    fact, "On a member, `@unique` takes no names. For several members, put it before the declaration.");
        } else if (fact instanceof Fact.Items && !isCollection && !(member.type() instanceof CqlType.VectorOf)) {
            return misplaced(
                    fact, "`@items` counts the elements of a collection, and `" + member.name() + "` is not one.");
        } else if (fact instanceof Fact.Size && member.isReference()) {
            return misplaced(fact, "A reference stores the other entity's key, so put `@size` on that key.");
        }
        Fact.Values values = member.notes().first(Fact.Values.class);
        if (fact instanceof Fact.Hottest hottest && values != null && hottest.share() * values.count() < 0.99) {
            return contradiction(
                    fact,
                    "This share is too small: with so few `@values`, the most common value has more even if all are equally common.");
        }
        if (fact instanceof Fact.Values distinct && !isCollection && distinct.count() > total(type)) {
            return contradiction(
                    fact, "`" + member.name() + "` cannot have more values than `" + type.name() + "` has instances.");
        }
        return null;
    }

    /** Returns the type's total {@code @count}, or infinity if it has none or the type also grows. */
    private static double total(EntityType type) {
        return type.notes().all(Fact.Count.class).stream()
                .filter(count -> count.per() == null && type.notes().first(Fact.Grows.class) == null)
                .mapToDouble(Fact.Count::instances)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Finding misplaced(Fact fact, String message) {
        return CommonRuleId.INVALID_FACT.error(fact.span(), message);
    }

    private static Finding contradiction(Fact fact, String message) {
        return ModelRuleId.CONTRADICTORY_FACTS.error(fact.span(), message);
    }
}

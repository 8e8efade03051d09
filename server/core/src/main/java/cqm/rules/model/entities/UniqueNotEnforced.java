package cqm.rules.model.entities;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteExpander;
import cqm.rules.framework.Rule;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reports a {@code @unique} that writes cannot enforce, because no table has those members as its primary key. */
public final class UniqueNotEnforced implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        EntityType type = ModelLookup.type(context);
        if (type == null || type.isPartial() || type.key().isEmpty()) {
            return;
        }
        for (Fact.Unique unique : type.notes().all(Fact.Unique.class)) {
            check(
                    context,
                    type,
                    unique.members().stream()
                            .map(name -> type.member(name.value()))
                            .toList(),
                    unique.span(),
                    report);
        }
        for (Member member : type.members().values()) {
            Fact.Unique unique =
                    member.owner().equals(type.name()) ? member.notes().first(Fact.Unique.class) : null;
            if (unique != null) {
                check(context, type, List.of(member), unique.span(), report);
            }
        }
    }

    private static void check(
            RuleContext context, EntityType type, List<Member> key, Span span, Consumer<Finding> report) {
        if (key.containsAll(type.key()) || context.fromModel(model -> model.hasFaultyQueryOn(type))) {
            return;
        }
        String writer = context.findInModel(model -> model.writes().stream()
                .filter(write -> write.bound() != null
                        && write.bound().changes().stream().anyMatch(change -> change.claims(key)))
                .map(ModelWrite::name)
                .findFirst()
                .orElse(null));
        if (writer == null) {
            return;
        }
        List<QueryTable> homes = context.fromModel(model -> model.homesOf(type));
        List<TableLayout> tables = QueryTable.layouts(homes, context.catalog());
        if (tables.size() < homes.size() || tables.stream().anyMatch(table -> WriteExpander.isKeyedBy(table, key))) {
            return;
        }
        List<String> names = key.stream().map(Member::name).toList();
        String query = MemberPath.snakeCase(type.name()) + "_by_" + String.join("_and_", names);
        Finding finding = ModelRuleId.UNIQUE_NOT_ENFORCED
                .warning(
                        span,
                        "Nothing keeps "
                                + Prose.and(
                                        names.stream().map(Identifiers::code).toList())
                                + " unique: no table has just that as its primary key, so write "
                                + Identifiers.code(writer)
                                + " can store the same value twice.")
                .withHelp("Add a query that looks `" + type.name()
                        + "` up by it. The write then reserves the value in that query's table, with `IF NOT EXISTS`.");
        if (context.fromModel(model -> model.home(query) == null && model.query(query) == null)) {
            String text = "\n\nquery " + Identifiers.quote(query) + " {\n  SELECT "
                    + type.key().stream()
                            .map(member -> Identifiers.quote(member.name()))
                            .collect(Collectors.joining(", "))
                    + " FROM " + ((Declaration) context.statement()).name().written() + " WHERE "
                    + names.stream()
                            .map(name -> Identifiers.quote(name) + " = ?")
                            .collect(Collectors.joining(" AND ")) + "\n}";
            finding = finding.withFix(Fix.unsafe(
                    "Add query " + query,
                    SegmentEdit.insert(context.segment().text().stripTrailing().length(), text)));
        }
        report.accept(finding);
    }
}

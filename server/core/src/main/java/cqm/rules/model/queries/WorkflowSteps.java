package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.UndecidedException;
import cqm.model.query.BoundQuery;
import cqm.model.query.QueryField;
import cqm.model.query.RowSource;
import cqm.rules.framework.Rule;
import cqm.schema.NativeType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Declaration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports workflow steps that name no query or write, and steps that need a key which no earlier step returns. */
public final class WorkflowSteps implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Declaration.Workflow workflow)) {
            return;
        }
        Map<String, Name> steps = new LinkedHashMap<>();
        Map<String, Set<String>> before = new HashMap<>();
        for (List<Name> chain : workflow.chains()) {
            for (int i = 0; i < chain.size(); i++) {
                Name step = chain.get(i);
                if (!context.fromModel(model -> model.queryNames().contains(step.value())
                        || model.writeNames().contains(step.value()))) {
                    report.accept(context.fromModel(model -> unknown(step, model)));
                }
                if (i > 0) {
                    steps.putIfAbsent(step.value(), step);
                    before.computeIfAbsent(step.value(), name -> new LinkedHashSet<>())
                            .add(chain.get(i - 1).value());
                }
            }
        }
        steps.values().forEach(step -> checkKey(step, earlier(step.value(), before), context, report));
    }

    private static Finding unknown(Name step, Model model) {
        return ModelRuleId.UNKNOWN_QUERY
                .error(step.span(), "The model has no query or write " + Identifiers.code(step.value()) + ".")
                .suggesting(
                        step,
                        Stream.concat(model.queryNames().stream(), model.writeNames().stream())
                                .toList());
    }

    /** Returns all the steps that can come before this one. In a loop, that includes the step itself. */
    private static Set<String> earlier(String step, Map<String, Set<String>> before) {
        Set<String> found = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(step));
        while (!pending.isEmpty()) {
            before.getOrDefault(pending.remove(), Set.of()).stream()
                    .filter(found::add)
                    .forEach(pending::add);
        }
        return found;
    }

    private static void checkKey(Name step, Set<String> earlier, RuleContext context, Consumer<Finding> report) {
        ModelQuery query = context.findInModel(model -> model.query(step.value()));
        BoundQuery bound = query == null ? null : query.bound();
        if (bound == null) {
            return;
        }
        Set<Member> given = new HashSet<>();
        for (String name : earlier) {
            List<MemberPath> paths = context.findInModel(model -> given(name, model));
            if (paths == null) {
                return;
            }
            paths.forEach(path -> given.add(path.last()));
        }
        List<MemberPath> searched = RowSource.attributesOf(
                bound.equalities().stream().map(QueryField::value).toList());
        for (MemberPath path : searched) {
            if (path.last().isKey()
                    && !given.contains(path.last())
                    && isWholeKey(path.owner(), searched, bound.rows())) {
                // A person can type a natural key, but not an id.
                boolean isId =
                        path.last().type() == NativeType.UUID || path.last().type() == NativeType.TIMEUUID;
                report.accept(ModelRuleId.STEP_LACKS_KEY
                        .at(
                                isId ? Severity.WARNING : Severity.INFO,
                                step.span(),
                                Identifiers.code(step.value()) + " needs a value for `"
                                        + path.last().owner() + "."
                                        + path.last().name() + "`, which no earlier step returns.")
                        .withHelp("Select it in an earlier step, or put a step that returns it first."));
                return;
            }
        }
    }

    private static boolean isWholeKey(MemberPath instance, List<MemberPath> searched, RowSource rows) {
        return rows.graph().determinedBy(searched).test(instance);
    }

    /** The attributes that the application has after a step; null where the step has a fault. */
    private static @Nullable List<MemberPath> given(String step, Model model) {
        ModelQuery query = model.query(step);
        ModelWrite write = model.write(step);
        if (query != null) {
            return query.bound() == null
                    ? null
                    : RowSource.attributesOf(query.bound().fields().stream()
                            .map(QueryField::value)
                            .toList());
        }
        if (write == null || write.bound() == null) {
            return null;
        }
        try {
            return write.bound().changes().stream()
                    .flatMap(change -> change.type().members().values().stream()
                            .filter(member ->
                                    member.isKey() || change.sets(member) || change.is(Declaration.Change.Kind.INSERT))
                            .flatMap(member ->
                                    model
                                            .concepts()
                                            .attributes(
                                                    MemberPath.of(change.type().name())
                                                            .then(member))
                                            .stream()))
                    .toList();
        } catch (UndecidedException reportedElsewhere) {
            return null;
        }
    }
}

package cqm.diagram.view;

import cqm.model.Model;
import cqm.syntax.names.Name;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One arrow of a workflow, between the names of two steps. */
record WorkflowArrow(String from, String to) {
    static List<WorkflowArrow> of(Segment workflow) {
        List<WorkflowArrow> flows = new ArrayList<>();
        for (List<Name> chain : ((Declaration.Workflow) workflow.statement()).chains()) {
            for (int i = 1; i < chain.size(); i++) {
                flows.add(
                        new WorkflowArrow(chain.get(i - 1).value(), chain.get(i).value()));
            }
        }
        return flows;
    }

    /**
     * The steps at which a workflow starts: each step that no arrow leads to, and the first step of a loop that nothing
     * else leads into.
     */
    static Set<String> entries(Collection<String> steps, List<WorkflowArrow> flows) {
        Map<String, List<WorkflowArrow>> leaving = flows.stream().collect(Collectors.groupingBy(WorkflowArrow::from));
        Set<String> entries = new LinkedHashSet<>(steps);
        flows.stream().filter(flow -> !flow.from.equals(flow.to)).forEach(flow -> entries.remove(flow.to));
        Set<String> reached = new HashSet<>();
        entries.forEach(entry -> reach(entry, leaving, reached));
        for (WorkflowArrow flow : flows) {
            if (!reached.contains(flow.from)) {
                entries.add(flow.from);
                reach(flow.from, leaving, reached);
            }
        }
        return entries;
    }

    private static void reach(String start, Map<String, List<WorkflowArrow>> leaving, Set<String> reached) {
        for (Deque<String> next = new ArrayDeque<>(List.of(start)); !next.isEmpty(); ) {
            String step = next.pop();
            if (reached.add(step)) {
                leaving.getOrDefault(step, List.of()).forEach(flow -> next.push(flow.to));
            }
        }
    }

    /** Each arrow once. */
    static List<WorkflowArrow> of(Model model) {
        return model.workflows().stream()
                .flatMap(workflow -> of(workflow).stream())
                .distinct()
                .toList();
    }
}

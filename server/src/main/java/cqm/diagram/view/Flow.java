package cqm.diagram.view;

import cqm.model.Model;
import cqm.syntax.Declaration;
import cqm.syntax.Name;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.List;

/** One arrow of a workflow, between the names of two steps. */
record Flow(String from, String to) {
    static List<Flow> of(Segment workflow) {
        List<Flow> flows = new ArrayList<>();
        for (List<Name> chain : ((Declaration.Workflow) workflow.statement()).chains()) {
            for (int i = 1; i < chain.size(); i++) {
                flows.add(new Flow(chain.get(i - 1).value(), chain.get(i).value()));
            }
        }
        return flows;
    }

    /** A step that follows itself must still be reached from somewhere. */
    boolean isRepeat() {
        return from.equals(to);
    }

    /** Each arrow once. */
    static List<Flow> of(Model model) {
        return model.workflows().stream()
                .flatMap(workflow -> of(workflow).stream())
                .distinct()
                .toList();
    }
}

package cqm.diff;

import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.MigrationStep;
import cqm.print.RoutinePrinter;
import cqm.schema.ObjectName;
import cqm.schema.UserFunctions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares the functions and aggregates of two schemas, and writes the statements that migrate them. They hold no data,
 * so one that cannot be replaced is dropped and created again.
 */
final class RoutineChanges {
    private final WholeSchema oldSchema;
    private final Map<String, RoutinePrinter> before;
    private final Map<String, RoutinePrinter> after;
    /** The functions that have an overload to be dropped and created again. */
    private final Set<ObjectName> remade = new HashSet<>();

    RoutineChanges(WholeSchema before, WholeSchema after) {
        this.oldSchema = before;
        this.before = bySignature(before);
        this.after = bySignature(after);
        this.before.forEach((signature, old) -> {
            RoutinePrinter now = this.after.get(signature);
            if (now != null && !isReplaceable(old.overload(), now.overload())) {
                remade.add(old.name());
            }
        });
    }

    /** The schema's functions and aggregates by signature. Functions come first, since aggregates call them. */
    private static Map<String, RoutinePrinter> bySignature(WholeSchema schema) {
        Map<String, RoutinePrinter> all = new LinkedHashMap<>();
        schema.all(UserFunctions.class).stream()
                .flatMap(functions ->
                        functions.overloads().stream().map(overload -> new RoutinePrinter(functions.name(), overload)))
                .sorted(Comparator.comparing(routine -> routine.overload().isAggregate()))
                .forEach(routine -> all.put(routine.name().cql("") + routine.signature(), routine));
        return all;
    }

    private static boolean isReplaceable(UserFunctions.Overload old, UserFunctions.Overload now) {
        return old.isAggregate() == now.isAggregate()
                && old.returns().equals(now.returns())
                && old.calledOnNull() == now.calledOnNull();
    }

    /** True if the old function or aggregate must be dropped before anything is created. */
    private boolean goesFirst(String signature) {
        RoutinePrinter old = before.get(signature);
        RoutinePrinter now = after.get(signature);
        if (old == null) {
            return false;
        }
        UserFunctions.Aggregation aggregation = old.overload().aggregation();
        if (aggregation == null) {
            return now != null && !isReplaceable(old.overload(), now.overload());
        }
        return now == null
                || !now.create(false).equals(old.create(false))
                || Stream.of(aggregation.stateFunction(), aggregation.finalFunction())
                        .anyMatch(function -> function != null
                                && remade.contains(new ObjectName(old.name().keyspace(), function)));
    }

    List<MigrationStep> dropFirst() {
        return drops(this::goesFirst);
    }

    List<MigrationStep> create() {
        List<MigrationStep> steps = new ArrayList<>();
        after.forEach((signature, now) -> {
            RoutinePrinter old = goesFirst(signature) ? null : before.get(signature);
            if (old == null || !old.create(false).equals(now.create(false))) {
                steps.add(MigrationStep.of(
                        now.create(old != null), old == null ? null : MaskChanges.ofReplacing(now.name(), oldSchema)));
            }
        });
        return steps;
    }

    /** The functions that are gone. They are dropped last, since a mask may call one until its table has been altered. */
    List<MigrationStep> dropLast() {
        return drops(signature -> !after.containsKey(signature) && !goesFirst(signature));
    }

    private List<MigrationStep> drops(Predicate<String> bySignature) {
        Deque<MigrationStep> steps = new ArrayDeque<>();
        before.forEach((signature, old) -> {
            if (bySignature.test(signature)) {
                steps.addFirst(MigrationStep.of(old.drop()));
            }
        });
        return List.copyOf(steps);
    }
}

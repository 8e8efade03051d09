package cqm.rules.advice;

import cqm.rules.Rule;
import java.util.List;

/** Lists the rules that give advice on tables and statements. */
public final class AdviceRules {
    public static final List<Rule> ALL = List.of(
            new PartitionUnbounded(),
            new PartitionTooLarge(),
            new PartitionHot(),
            new KeyNotUnique(),
            new MisplacedFact(),
            new QueuePattern(),
            new NullWrite(),
            new CollectionOverwrite(),
            new ListReadBeforeWrite(),
            new CollectionUnbounded(),
            new ValueTooLarge(),
            new InTooLarge(),
            new BatchBulkLoad(),
            new TwcsWithoutTtl(),
            new GcGraceTooLow(),
            new MaterializedView(),
            new SasiIndex(),
            new ReplicationWeak());

    private AdviceRules() {}
}

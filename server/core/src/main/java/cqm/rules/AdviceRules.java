package cqm.rules;

import cqm.rules.framework.Rule;
import cqm.rules.partitions.KeyNotUnique;
import cqm.rules.partitions.PartitionHot;
import cqm.rules.partitions.PartitionTooLarge;
import cqm.rules.partitions.PartitionUnbounded;
import cqm.rules.schema.CollectionUnbounded;
import cqm.rules.schema.GcGraceTooLow;
import cqm.rules.schema.MaterializedView;
import cqm.rules.schema.MisplacedFact;
import cqm.rules.schema.ReplicationWeak;
import cqm.rules.schema.SasiIndex;
import cqm.rules.schema.TwcsWithoutTtl;
import cqm.rules.schema.ValueTooLarge;
import cqm.rules.statements.BatchBulkLoad;
import cqm.rules.statements.CollectionOverwrite;
import cqm.rules.statements.InTooLarge;
import cqm.rules.statements.ListReadBeforeWrite;
import cqm.rules.statements.NullWrite;
import cqm.rules.statements.QueuePattern;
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

package cqm.semantics.ddl;

import cqm.schema.Catalog;
import cqm.settings.Settings;
import cqm.syntax.Ddl;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import java.util.List;

/** Says whether Cassandra accepts a statement that changes the schema, and what the statement changes. */
public final class Transitions {
    private Transitions() {}

    public static Transition of(Segment segment, Catalog catalog, Settings settings) {
        Statement statement = segment.statement();
        if (!(statement instanceof Ddl || statement instanceof Statement.Use)) {
            return Transition.NONE;
        }
        Step step = run(segment, catalog, settings);
        return step.isBroken() ? step.refusal(List.of()) : step.outcome();
    }

    /**
     * Handles a statement that another check has refused. The result has no findings, and at most a stand-in object.
     */
    public static Transition refused(Segment segment, Catalog catalog, Settings settings) {
        return run(segment, catalog, settings).refusal(List.of());
    }

    private static Step run(Segment segment, Catalog catalog, Settings settings) {
        Step step = new Step(segment, catalog, settings);
        step.attempt(() -> dispatch(segment.statement(), step));
        return step;
    }

    private static void dispatch(Statement statement, Step step) {
        if (statement instanceof Ddl.CreateTable create) {
            new TableDefinition(create, step).create();
        } else if (statement instanceof Ddl.AlterTable alter) {
            TableAlteration.apply(alter, step);
        } else if (statement instanceof Ddl.CreateIndex create) {
            IndexDefinition.create(create, step);
        } else if (statement instanceof Ddl.CreateType create) {
            UserTypes.create(create, step);
        } else if (statement instanceof Ddl.AlterType alter) {
            UserTypes.alter(alter, step);
        } else if (statement instanceof Ddl.CreateView create) {
            Views.create(create, step);
        } else if (statement instanceof Ddl.AlterView alter) {
            Views.alter(alter, step);
        } else if (statement instanceof Ddl.CreateFunction create) {
            Routines.create(create, step);
        } else if (statement instanceof Ddl.CreateAggregate create) {
            Aggregates.create(create, step);
        } else if (statement instanceof Ddl.CreateKeyspace create) {
            Keyspaces.create(create, step);
        } else if (statement instanceof Ddl.AlterKeyspace alter) {
            Keyspaces.alter(alter, step);
        } else if (statement instanceof Statement.Use use) {
            Keyspaces.use(use.keyspace(), step);
        } else if (statement instanceof Ddl.Drop drop) {
            Drops.apply(drop, step);
        }
    }
}

package cqm.semantics.ddl;

import cqm.schema.Catalog;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlResult;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.routines.AggregateValidator;
import cqm.semantics.ddl.routines.FunctionValidator;
import cqm.semantics.ddl.tables.AlterTableValidator;
import cqm.semantics.ddl.tables.CreateIndexValidator;
import cqm.semantics.ddl.tables.CreateTableValidator;
import cqm.semantics.ddl.tables.ViewValidator;
import cqm.settings.Settings;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;
import java.util.List;

/** Says whether Cassandra accepts a statement that changes the schema, and what the statement changes. */
public final class DdlValidator {
    private DdlValidator() {}

    public static DdlResult of(Segment segment, Catalog catalog, Settings settings) {
        Statement statement = segment.statement();
        if (!(statement instanceof Ddl || statement instanceof Statement.Use)) {
            return DdlResult.NONE;
        }
        DdlContext step = run(segment, catalog, settings);
        return step.isBroken() ? step.refusal(List.of()) : step.outcome();
    }

    /**
     * Handles a statement that another check has refused. The result has no findings, and at most a stand-in object.
     */
    public static DdlResult refused(Segment segment, Catalog catalog, Settings settings) {
        return run(segment, catalog, settings).refusal(List.of());
    }

    private static DdlContext run(Segment segment, Catalog catalog, Settings settings) {
        DdlContext step = new DdlContext(segment, catalog, settings);
        step.attempt(() -> dispatch(segment.statement(), step));
        return step;
    }

    private static void dispatch(Statement statement, DdlContext step) {
        if (statement instanceof Ddl.CreateTable create) {
            new CreateTableValidator(create, step).create();
        } else if (statement instanceof Ddl.AlterTable alter) {
            AlterTableValidator.apply(alter, step);
        } else if (statement instanceof Ddl.CreateIndex create) {
            CreateIndexValidator.create(create, step);
        } else if (statement instanceof Ddl.CreateType create) {
            UserTypeValidator.create(create, step);
        } else if (statement instanceof Ddl.AlterType alter) {
            UserTypeValidator.alter(alter, step);
        } else if (statement instanceof Ddl.CreateView create) {
            ViewValidator.create(create, step);
        } else if (statement instanceof Ddl.AlterView alter) {
            ViewValidator.alter(alter, step);
        } else if (statement instanceof Ddl.CreateFunction create) {
            FunctionValidator.create(create, step);
        } else if (statement instanceof Ddl.CreateAggregate create) {
            AggregateValidator.create(create, step);
        } else if (statement instanceof Ddl.CreateKeyspace create) {
            KeyspaceValidator.create(create, step);
        } else if (statement instanceof Ddl.AlterKeyspace alter) {
            KeyspaceValidator.alter(alter, step);
        } else if (statement instanceof Statement.Use use) {
            KeyspaceValidator.use(use.keyspace(), step);
        } else if (statement instanceof Ddl.Drop drop) {
            DropValidator.apply(drop, step);
        }
    }
}

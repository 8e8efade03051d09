package cqm.context;

import cqm.finding.SegmentEdit;
import cqm.model.Model;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.settings.Settings;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that a rule can read. A rule's findings are cached until one of the values that it read here changes. */
public interface RuleContext {
    Segment segment();

    default Statement statement() {
        return segment().statement();
    }

    Settings settings();

    /**
     * The schema just before this statement. A model's declarations can be in any order, so they see the final schema.
     */
    Catalog catalog();

    /** The schema after this script and any later migrations have run. Use it to judge a table's design. */
    Catalog finalCatalog();

    /**
     * Applies a function to the model of this file's folder. The function runs again after each edit and its results
     * are compared with {@code equals}, so it should be narrow and cheap, and must not return or keep the model itself.
     */
    <T> T fromModel(Function<Model, T> question);

    /** Like {@link #fromModel}, for a function that may return null. */
    default <T> @Nullable T findInModel(Function<Model, @Nullable T> question) {
        return fromModel(model -> Optional.ofNullable(question.apply(model))).orElse(null);
    }

    /** The statements, in this file, in others and in programs, that read or write the table, in order. */
    List<Segment> statementsOn(Table table);

    /** The {@code CREATE INDEX} and {@code CREATE MATERIALIZED VIEW} statements, in any file, on a table of this name. */
    List<Segment> builtOn(Table table);

    /** The {@code CREATE TABLE} statements, in any file, whose comment says that they make a copy of a table of this name. */
    List<Segment> copiesOf(Table table);

    /** The queries, of any model, whose written table is this one. */
    List<Segment> queriesOf(Table table);

    /**
     * True if a fix may make this edit, which must name its segment. It may not edit a migration, or add text that does
     * not fit in a program's string.
     */
    boolean canMake(SegmentEdit edit);

    /** Of this statement and the given ones, the one that comes last in this file. For use in fixes. */
    Segment lastOf(Collection<Segment> others);

    /**
     * The edit that adds DDL to the schema that has the table: a new migration, or the end of the schema's file. Null if
     * this statement's own script makes the table, since the DDL then belongs above the statement.
     *
     * @param subject names a new migration
     * @param statements gives the DDL for a script whose current keyspace is given
     */
    @Nullable
    SegmentEdit addToSchema(Table table, String subject, UnaryOperator<String> statements);
}

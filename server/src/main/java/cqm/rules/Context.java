package cqm.rules;

import cqm.finding.Edit;
import cqm.model.Model;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.settings.Settings;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a rule can see. Its findings are kept until one of the answers that it got here changes. */
public interface Context {
    Segment segment();

    default Statement statement() {
        return segment().statement();
    }

    Settings settings();

    /** The schema just before this statement. A model's declarations come in any order, so they see the final one. */
    Catalog catalog();

    /** The schema once this script, and any later migrations, have run: the place to judge a table's design. */
    Catalog finalCatalog();

    /**
     * Asks the model of this file's folder. The question is asked again after each edit and the answers are compared with
     * {@code equals}, so it should be narrow and cheap, and the model itself must not escape from it.
     */
    <T> T fromModel(Function<Model, T> question);

    /** As {@link #fromModel}, for what the model may not have. */
    default <T> @Nullable T findInModel(Function<Model, @Nullable T> question) {
        return fromModel(model -> Optional.ofNullable(question.apply(model))).orElse(null);
    }

    /** The statements, in this file, in others and in programs, that read or write the table, in order. */
    List<Segment> statementsOn(Table table);

    /** The {@code CREATE INDEX} and {@code CREATE MATERIALIZED VIEW} statements, in any file, on a table of this name. */
    List<Segment> builtOn(Table table);

    /** The {@code CREATE TABLE} statements, in any file, whose comment says that they make a copy of a table of this name. */
    List<Segment> copiesOf(Table table);

    /** For a fix: false if the edit, which must name its segment, is in a migration or does not fit in a program's string. */
    boolean canMake(Edit edit);

    /** For a fix: whichever comes last in this file, of this statement and those given. */
    Segment lastOf(Collection<Segment> others);

    /**
     * The edit that adds DDL to the schema that has the table: a new migration, or the end of the schema's file. Null if
     * this statement's own script makes the table, since the DDL then belongs above the statement.
     *
     * @param subject names a new migration
     * @param statements gives the DDL for a script whose current keyspace is given
     */
    @Nullable
    Edit addToSchema(Table table, String subject, UnaryOperator<String> statements);
}

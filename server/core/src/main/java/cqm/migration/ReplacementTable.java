package cqm.migration;

import cqm.print.LineComments;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.MigrationTool;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Expr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a new table to replace one that Cassandra cannot alter or rename. The old table and its rows are kept. */
public final class ReplacementTable {
    private static final Pattern VERSIONED = Pattern.compile("(.*_v)(\\d+)");
    private static final Pattern DIRECTIVE = Pattern.compile("\\+(goose|migrate)\\s");
    private static final Pattern LIQUIBASE_DIRECTIVE =
            Pattern.compile("(?i)rollback|precondition|validCheckSum|comment:|ignoreLines:");

    private ReplacementTable() {}

    /** {@code readings_v2} follows {@code readings}, and {@code readings_v3} follows that. */
    public static String nameAfter(String name) {
        Matcher versioned = VERSIONED.matcher(name);
        return versioned.matches()
                ? versioned.group(1) + new BigInteger(versioned.group(2)).add(BigInteger.ONE)
                : name + "_v2";
    }

    /** The statements that make a table like {@code wanted}, with its indexes and facts, under another name. */
    public static List<String> create(Table wanted, String name, String keyspace) {
        ObjectName renamed = new ObjectName(wanted.name().keyspace(), name);
        Map<TablePrinter.Part, LineComments> comments = new HashMap<>();
        Map<String, String> masks = new HashMap<>();
        for (Column column : wanted.columns().values()) {
            comments.put(
                    new TablePrinter.Part(TablePrinter.Part.Kind.COLUMN, column.name()),
                    LineComments.documenting(written(column.notes(), column.origin())));
            if (column.mask() != null) {
                masks.put(column.name(), TablePrinter.mask(column));
            }
        }
        // An ID belongs to one table, and the old table keeps it.
        Map<String, Expr> options = new LinkedHashMap<>(wanted.options());
        options.remove("id");
        String old = wanted.name().cql(keyspace);
        List<String> statements = new ArrayList<>();
        statements.add(LineComments.block(
                        "",
                        "This table replaces " + old
                                + ", and starts empty. Before the application reads it,\ncopy the rows of " + old
                                + " into it. Drop " + old + " in a later migration.")
                + "\n" + LineComments.block("", written(wanted.notes(), wanted.origin()))
                + "CREATE TABLE " + renamed.cql(keyspace) + " "
                + TablePrinter.definition(wanted.withOptions(options), comments, masks)
                + ";");
        for (Index index : wanted.indexes()) {
            statements.add(new AlterStatements(renamed, keyspace).create(copy(index, index.column())));
        }
        return statements;
    }

    /** Copies an index onto a column. The copy gets a new name, because index names are unique within a keyspace. */
    public static Index copy(Index index, String column) {
        return new Index(
                nameAfter(index.name()), column, index.target(), index.kind(), index.options(), index.origin());
    }

    /**
     * Returns the documentation and facts as the text of a comment. Semicolons become commas, because golang-migrate
     * splits a file at every semicolon, even inside a comment.
     */
    private static String written(Annotations notes, @Nullable Origin origin) {
        Stream<String> facts = origin == null
                ? Stream.empty()
                : notes.facts().stream()
                        .filter(fact ->
                                fact.span().end() <= origin.segment().text().length())
                        .map(fact -> fact.span().in(origin.segment().text()))
                        .filter(fact -> fact.startsWith("@"))
                        .distinct();
        return String.join(
                        "\n",
                        Stream.concat(ownLines(notes.documentation(), origin), facts)
                                .toList())
                .replace(';', ',');
    }

    /**
     * Leaves out what was written for a migration tool, which would obey it again in the new file. That is its
     * directives, and all that precedes its last marker, such as Pillar's description or an earlier changeset's rollback.
     */
    private static Stream<String> ownLines(String documentation, @Nullable Origin origin) {
        List<String> source = origin == null
                ? List.of()
                : origin.segment().text().lines().map(String::strip).toList();
        int start = source.size();
        while (start > 0 && MigrationMarker.read(source.get(start - 1)) == null) {
            start--;
        }
        String before = String.join("\n", source.subList(0, start));
        String after = String.join("\n", source.subList(start, source.size()));
        boolean isChangeset = origin != null
                && origin.segment().markers().stream().anyMatch(marker -> marker.tool() == MigrationTool.LIQUIBASE);
        return documentation
                .lines()
                .filter(line -> after.contains(line) || !before.contains(line))
                .filter(line -> !DIRECTIVE.matcher(line).lookingAt())
                .filter(line ->
                        !(isChangeset && LIQUIBASE_DIRECTIVE.matcher(line).lookingAt()));
    }
}

package cqm.ide.completion;

import cqm.schema.Table;
import cqm.semantics.dialect.Feature;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Suggests templates for whole statements and clauses, with tab stops. */
final class SnippetSuggestions {
    private static final List<Suggestion> CQL = List.of(
            snippet("create table", "a table with a compound key", """
                    CREATE TABLE ${1:name} (
                      ${2:partition_id} ${3:uuid},
                      ${4:row_id} ${5:timeuuid},
                      $0
                      PRIMARY KEY ((${2}), ${4})
                    );"""),
            snippet("create keyspace", "a keyspace with its replication", """
                    CREATE KEYSPACE ${1:name}
                      WITH replication = {'class': 'NetworkTopologyStrategy', '${2:datacenter1}': ${3:3}};"""),
            snippet("select from", "a query, table first", "SELECT ${3:*} FROM ${1:table} WHERE ${2:key} = ?;"),
            snippet("begin batch", "a logged batch", "BEGIN BATCH\n  $0\nAPPLY BATCH;"));
    private static final Suggestion INDEX = snippet(
            "create index", "a storage-attached index", "CREATE INDEX ON ${1:table} (${2:column}) USING 'sai';");
    private static final List<Suggestion> MODEL = List.of(
            snippet("entity", "an entity with its key", "entity ${1:Name} {\n  ${2:id}  ${3:uuid}  @key\n  $0\n}"),
            snippet(
                    "relationship",
                    "a relationship with two ends",
                    "relationship ${1:Name} {\n  ${2:role}  ${3|many,one|} ${4:Type}\n  ${5:other}  ${6|many,one|} ${7:Type}\n}"),
            snippet(
                    "query",
                    "a query",
                    "query ${1:name} {\n  SELECT ${4:*}\n  FROM ${2:Type}\n  WHERE ${3:member} = ?\n}"),
            snippet("write", "a write", "write ${1:name} { ${2|INSERT,UPDATE,DELETE|} ${3:Type} }"),
            snippet("workflow", "a workflow", "workflow ${1:name} { ${2:first} -> ${3:second} }"));

    private SnippetSuggestions() {}

    static List<Suggestion> of(CompletionRequest request) {
        if (request.cursor().before().isEmpty() && !request.cursor().keywords().isEmpty()) {
            List<Suggestion> all = new ArrayList<>(request.language() == Language.CQM ? MODEL : List.of());
            all.addAll(CQL);
            if (request.has(Feature.SAI)) {
                all.add(INDEX);
            }
            return all;
        }
        Table table =
                request.startsWith("insert") && request.cursor().keywords().contains("JSON") ? request.table() : null;
        if (table == null || table.isPartial()) {
            return List.of();
        }
        List<String> columns =
                table.columns().keySet().stream().map(Identifiers::quote).toList();
        String markers = IntStream.rangeClosed(1, columns.size())
                .mapToObj(stop -> "${" + stop + ":?}")
                .collect(Collectors.joining(", "));
        return List.of(snippet(
                "(all columns) VALUES",
                "",
                "(" + Suggestion.literal(String.join(", ", columns)) + ") VALUES (" + markers + ")"));
    }

    private static Suggestion snippet(String label, String detail, String template) {
        return Suggestion.of(Suggestion.Kind.SNIPPET, label, detail).expanding(template);
    }
}

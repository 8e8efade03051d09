package cqm.ide.signature;

import cqm.analysis.Analysis;
import cqm.ide.signature.CallSite.Form;
import cqm.model.query.Value;
import cqm.parse.Cursor;
import cqm.parse.Sketch;
import cqm.parse.SourceFile;
import cqm.parse.Word;
import cqm.rules.Context;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Functions;
import cqm.schema.Table;
import cqm.semantics.types.NativeFunction;
import cqm.semantics.types.NativeFunctions;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import cqm.syntax.Segment;
import cqm.text.Prose;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the innermost call or {@code VALUES} list around a cursor. It reads words, so the statement need not parse. */
public final class Signatures {
    private static final Pattern NATIVE = Pattern.compile("([^(]*)\\((.*)\\)(.*)");

    /** A comma that is not between a type's angle brackets. */
    private static final Pattern BETWEEN_PARAMETERS = Pattern.compile(", (?![^<]*>)");

    private final List<Word> words;
    private final Context context;

    private Signatures(List<Word> words, Context context) {
        this.words = words;
        this.context = context;
    }

    public static @Nullable CallSite at(Analysis analysis, SourceFile file, int offset) {
        Cursor cursor = Cursor.at(file, offset);
        return new Signatures(cursor.before(), analysis.context(file.id(), cursor.index())).innermost();
    }

    private @Nullable CallSite innermost() {
        int depth = 0;
        int commas = 0;
        for (int i = words.size() - 1; i > 0 && !words.get(i).is(";"); i--) {
            Word word = words.get(i);
            if (word.isAny(")", "]", "}")) {
                depth++;
            } else if (depth > 0) {
                depth -= word.isAny("(", "[", "{") ? 1 : 0;
            } else if (word.is(",")) {
                commas++;
            } else if (word.isAny("(", "[", "{")) {
                List<Form> forms = word.is("(") && words.get(i - 1).isName() ? forms(i - 1) : List.of();
                if (!forms.isEmpty()) {
                    return new CallSite(forms, commas);
                }
                commas = 0;
            }
        }
        return null;
    }

    private List<Form> forms(int head) {
        if (context.statement() instanceof Declaration) {
            return bucket(words.get(head).name().value());
        }
        if (words.get(head).is("values")) {
            return insertedColumns(head);
        }
        int first = head >= 2 && words.get(head - 1).is(".") ? head - 2 : head;
        QualifiedName name = Sketch.nameAt(words, first);
        boolean isCall = first > 0
                && !words.get(first - 1).isAny("into", "table", "type", "on", "exists", "function", "aggregate");
        return name == null || !isCall ? List.of() : function(name);
    }

    private static List<Form> bucket(String name) {
        if (name.equals("hash")) {
            return List.of(new Form(
                    name, List.of("path", "shards"), " -> int", "Spreads the rows over that many partitions."));
        }
        return Arrays.stream(Value.Period.values())
                .filter(period -> period.word().equals(name))
                .map(period -> new Form(
                        name,
                        List.of("path"),
                        "",
                        "One partition for each " + name + " of a timestamp, timeuuid or date."))
                .toList();
    }

    private List<Form> insertedColumns(int values) {
        int into = values;
        while (into >= 0 && !words.get(into).is("into")) {
            into--;
        }
        QualifiedName name = into < 0 ? null : Sketch.nameAt(words, into + 1);
        if (name == null) {
            return List.of();
        }
        Table table = context.catalog().table(name);
        List<String> columns = Sketch.namesListedAfter(words, into + 1).stream()
                .map(written -> {
                    Column column = table == null ? null : table.column(written.value());
                    return written.written()
                            + (column == null ? "" : " " + column.type().cql());
                })
                .toList();
        return columns.isEmpty() ? List.of() : List.of(new Form(name.name().written() + " ", columns, "", ""));
    }

    private List<Form> function(QualifiedName name) {
        NativeFunction builtIn = NativeFunctions.named(name);
        if (builtIn != null) {
            return builtIn.signatures().stream()
                    .flatMap(signature -> NATIVE.matcher(signature).results())
                    .map(parts -> new Form(
                            parts.group(1),
                            parts.group(2).isEmpty()
                                    ? List.of()
                                    : List.of(BETWEEN_PARAMETERS.split(parts.group(2), -1)),
                            parts.group(3),
                            Prose.plain(builtIn.description())))
                    .toList();
        }
        Functions own =
                context.catalog().find(Functions.class, context.catalog().resolve(name));
        return own == null
                ? List.of()
                : own.overloads().stream()
                        .map(overload -> form(name.name(), overload))
                        .toList();
    }

    private static Form form(Name name, Functions.Overload overload) {
        Segment definition = overload.origin().segment();
        List<String> parameters = definition.statement() instanceof Ddl.CreateFunction create
                ? create.parameters().stream()
                        .map(each ->
                                each.name().written() + " " + each.type().span().in(definition.text()))
                        .toList()
                : overload.parameters().stream().map(CqlType::cql).toList();
        return new Form(
                name.written(),
                parameters,
                " -> " + overload.returns().cql(),
                definition.notes().documentation());
    }
}

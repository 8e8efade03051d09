package cqm.ide.signature;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.ide.signature.CallSite.Form;
import cqm.model.query.TimePeriod;
import cqm.parse.SourceFile;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the innermost call or {@code VALUES} list around a cursor. It reads words, so the statement need not parse. */
public final class Signatures {
    private static final Pattern NATIVE = Pattern.compile("([^(]*)\\((.*)\\)(.*)");

    /** A comma that is not between a type's angle brackets. */
    private static final Pattern BETWEEN_PARAMETERS = Pattern.compile(", (?![^<]*>)");

    private final List<Word> words;
    private final RuleContext context;

    private Signatures(List<Word> words, RuleContext context) {
        this.words = words;
        this.context = context;
    }

    public static @Nullable CallSite at(Analysis analysis, SourceFile file, int offset) {
        CursorContext cursor = CursorContext.at(file, offset);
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
        QualifiedName name = TokenSummary.nameAt(words, first);
        boolean isCall = first > 0
                && !words.get(first - 1).isAny("into", "table", "type", "on", "exists", "function", "aggregate");
        return name == null || !isCall ? List.of() : function(name);
    }

    private static List<Form> bucket(String name) {
        if (name.equals("hash")) {
            return List.of(new Form(
                    name, List.of("path", "shards"), " -> int", "Spreads the rows over that many partitions."));
        }
        return TimePeriod.BUCKETS.stream()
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
        QualifiedName name = into < 0 ? null : TokenSummary.nameAt(words, into + 1);
        if (name == null) {
            return List.of();
        }
        Table table = context.catalog().table(name);
        List<String> columns = TokenSummary.namesListedAfter(words, into + 1).stream()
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
        UserFunctions own =
                context.catalog().find(UserFunctions.class, context.catalog().resolve(name));
        return own == null
                ? List.of()
                : own.overloads().stream()
                        .map(overload -> form(name.name(), overload))
                        .toList();
    }

    private static Form form(Name name, UserFunctions.Overload overload) {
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

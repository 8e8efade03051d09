package cqm.ide.hover;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.ide.symbol.Occurrence;
import cqm.ide.symbol.Symbol;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.parse.SourceFile;
import cqm.print.TablePrinter;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.syntax.facts.FactKind;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.QueryBody;
import cqm.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the hover for a place in a file. */
public final class Hovers {
    /** The same content in two forms, for clients with and without Markdown. */
    public record Result(Span span, String markdown, String plainText) {}

    private static final Pattern FACT = Pattern.compile("(?<!\\w)@(\\w+)");

    private Hovers() {}

    public static @Nullable Result at(Analysis analysis, SourceFile file, int offset) {
        int index = file.indexAt(offset);
        if (index < 0) {
            return null;
        }
        Result found = inSegment(analysis, file.id(), index, offset - file.startOf(index));
        return found == null
                ? null
                : new Result(found.span.shift(file.startOf(index)), found.markdown, found.plainText);
    }

    private static @Nullable Result inSegment(Analysis analysis, FileId file, int index, int offset) {
        RuleContext context = analysis.context(file, index);
        for (Occurrence occurrence : Occurrence.in(analysis, file, index)) {
            if (occurrence.span().touches(offset)) {
                return page(occurrence.symbol(), new ModelHover(analysis.model(file), context), context)
                        .over(occurrence.span());
            }
        }
        Result other = context.statement() instanceof Dml dml
                ? onData(dml, offset, context)
                : onKeyword(analysis, context, offset);
        return other != null ? other : onFact(context.segment().text(), offset);
    }

    private static HoverText page(Symbol symbol, ModelHover model, RuleContext context) {
        if (symbol instanceof Symbol.OfColumn of) {
            return ColumnHover.of(of.table(), of.column());
        } else if (symbol instanceof Symbol.OfTable of) {
            return TableHover.of(of.table(), context);
        } else if (symbol instanceof Symbol.OfUserType of) {
            Origin origin = of.origin();
            return new HoverText()
                    .block(
                            "cql",
                            TablePrinter.print(of.type(), context.catalog().keyspace()))
                    .text(origin == null ? "" : origin.segment().notes().documentation());
        } else if (symbol instanceof Symbol.OfFunction of) {
            return new HoverText()
                    .block("text", String.join("\n", of.function().signatures()))
                    .markdown(HoverText.sentence(of.function().description()));
        } else if (symbol instanceof Symbol.OfEntity of) {
            return model.type(of.type());
        } else if (symbol instanceof Symbol.OfMember of) {
            return model.member(of.member());
        } else if (symbol instanceof Symbol.OfField of) {
            return new HoverText()
                    .block(
                            "cql",
                            Identifiers.quote(of.name()) + " " + of.fieldType().cql())
                    .markdown("A field of " + HoverText.name(of.type().name().name()) + ".");
        } else if (symbol instanceof Symbol.OfObject of) {
            Origin origin = of.origin();
            return origin == null
                    ? new HoverText().block("cql", Identifiers.quote(of.name()))
                    : new HoverText()
                            .block(
                                    "cql",
                                    origin.segment()
                                            .statement()
                                            .span()
                                            .in(origin.segment().text()))
                            .text(origin.segment().notes().documentation());
        }
        return symbol instanceof Symbol.OfQuery of
                ? model.query(of.query())
                : model.write(((Symbol.OfWrite) symbol).write());
    }

    private static @Nullable Result onData(Dml dml, int offset, RuleContext context) {
        Catalog catalog = context.catalog();
        for (Dml.OnTable part : dml.parts()) {
            Table table = part.span().touches(offset) ? catalog.table(part.table()) : null;
            if (table != null && !table.isPartial()) {
                Span keyword = firstWord(part.span(), "SELECT");
                return part instanceof Dml.Select select && keyword.touches(offset)
                        ? ReadHover.of(select, table, context).over(keyword)
                        : TokenHover.at(part, table, offset, catalog);
            }
        }
        return null;
    }

    /** Shows the query's hover on {@code SELECT} in a model, and the table's hover on {@code PRIMARY KEY}. */
    private static @Nullable Result onKeyword(Analysis analysis, RuleContext context, int offset) {
        Model model = analysis.model(context.segment().file());
        ModelQuery query = model.query(context.segment());
        QueryBody body = query == null ? null : query.declaration().body();
        if (query != null && body != null && firstWord(body.span(), "SELECT").touches(offset)) {
            return new ModelHover(model, context).query(query).over(firstWord(body.span(), "SELECT"));
        }
        if (context.statement() instanceof Ddl.CreateTable create) {
            Table table =
                    context.finalCatalog().find(Table.class, context.catalog().resolve(create.name()));
            for (Ddl.PrimaryKey key : create.keys()) {
                if (table != null && firstWord(key.span(), "PRIMARY KEY").touches(offset)) {
                    return TableHover.of(table, context).over(firstWord(key.span(), "PRIMARY KEY"));
                }
            }
        }
        return null;
    }

    private static Span firstWord(Span span, String word) {
        return new Span(span.start(), span.start() + word.length());
    }

    private static @Nullable Result onFact(String text, int offset) {
        int start = text.lastIndexOf('@', offset);
        Matcher name =
                FACT.matcher(text).region(Math.max(0, start), text.length()).useTransparentBounds(true);
        FactKind kind = name.lookingAt() && offset <= name.end() ? FactKind.named(name.group(1)) : null;
        return kind == null
                ? null
                : new HoverText()
                        .block("cqm", kind.example())
                        .markdown(kind.meaning())
                        .over(new Span(start, name.end()));
    }
}

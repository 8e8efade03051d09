package cqm.ide.structure;

import cqm.parse.SourceFile;
import cqm.parse.partial.TokenSummary;
import cqm.semantics.expressions.ExprWalker;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.QueryBody;
import cqm.syntax.tree.Relation;
import cqm.syntax.tree.Statement;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Finds the nested ranges around a cursor, for the editor's "expand selection". */
public final class SelectionRanges {
    private final List<Span> spans = new ArrayList<>();

    private SelectionRanges() {}

    /** Innermost first; each lies within the next, and the last is the file. */
    public static List<Span> at(SourceFile file, int offset) {
        SelectionRanges found = new SelectionRanges();
        int index = file.indexAt(offset);
        int start = index < 0 ? 0 : file.startOf(index);
        if (index >= 0) {
            found.segment(file.segments().get(index));
        }
        found.spans.add(new Span(0, file.text().length()).shift(-start));
        List<Span> chain = new ArrayList<>();
        Span inner = Span.at(offset);
        for (Span span : found.spans.stream()
                .map(each -> each.shift(start))
                .filter(each -> each.touches(offset))
                .sorted(Comparator.comparingInt(Span::length))
                .toList()) {
            if (span.touches(inner.start()) && span.touches(inner.end()) && (chain.isEmpty() || !span.equals(inner))) {
                chain.add(span);
                inner = span;
            }
        }
        return chain;
    }

    private void segment(Segment segment) {
        TokenSummary sketch = TokenSummary.of(segment);
        sketch.words().stream()
                .filter(word -> word.isName()
                        || word.text().length() > 1
                        || Character.isDigit(word.text().charAt(0)))
                .forEach(word -> spans.add(word.span()));
        spans.addAll(sketch.comments());
        for (Span pair : sketch.brackets()) {
            spans.add(trimmed(new Span(pair.start() + 1, pair.end() - 1), segment.text()));
            spans.add(pair);
        }
        spans.add(trimmed(new Span(0, segment.text().length()), segment.text()));
        if (!sketch.words().isEmpty()) {
            statement(segment.statement());
        }
    }

    private static Span trimmed(Span span, String text) {
        String part = span.in(text);
        int start = span.end() - part.stripLeading().length();
        return new Span(start, start + part.strip().length());
    }

    private void statement(Statement statement) {
        spans.add(statement.span());
        if (statement instanceof Dml dml) {
            dml.parts().forEach(this::data);
        } else if (statement instanceof Ddl.CreateTable table) {
            table.columns().forEach(column -> typed(column.span(), column.type()));
            table.keys().forEach(key -> spans.add(key.span()));
            table.properties().options().forEach(option -> spans.add(option.span()));
        } else if (statement instanceof Ddl.CreateType type) {
            type.fields().forEach(field -> typed(field.span(), field.type()));
        } else if (statement instanceof Ddl.CreateView view) {
            data(view.select());
            spans.add(view.key().span());
        } else if (statement instanceof Declaration.Type type) {
            type.members().forEach(member -> typed(member.span(), member.type()));
        } else if (statement instanceof Declaration.Write write) {
            write.changes().forEach(change -> spans.add(change.span()));
        } else if (statement instanceof Declaration.Query query && query.body() != null) {
            query.body().paths().forEach(path -> spans.add(path.span()));
            list(query.body().selection(), QueryBody.Item::span);
            list(query.body().where(), QueryBody.Condition::span);
            list(query.body().buckets(), QueryBody.Bucket::span);
            list(query.body().orderBy(), QueryBody.Order::span);
        }
    }

    private void typed(Span owner, TypeRef type) {
        spans.add(owner);
        spans.add(type.span());
        if (type instanceof TypeRef.Named named) {
            named.arguments().forEach(argument -> typed(type.span(), argument));
        }
    }

    private void data(Dml.OnTable statement) {
        spans.add(statement.span());
        spans.add(statement.table().span());
        list(statement.where(), Relation::span);
        statement.where().forEach(relation -> value(relation.value()));
        if (statement instanceof Dml.Select select) {
            spans.add(select.selection());
            select.selectors().forEach(selector -> value(selector.value()));
        } else if (statement instanceof Dml.Insert insert) {
            insert.values().forEach(this::value);
        } else if (statement instanceof Dml.Update update) {
            list(update.assignments(), Dml.Assignment::span);
            update.assignments().forEach(assignment -> value(assignment.value()));
        }
    }

    private void value(Expr value) {
        ExprWalker.walk(value, part -> spans.add(part.span()));
    }

    /** Each item, and all of them together. */
    private <T> void list(List<T> items, Function<T, Span> span) {
        items.forEach(item -> spans.add(span.apply(item)));
        if (items.size() > 1) {
            spans.add(span.apply(items.get(0)).to(span.apply(items.get(items.size() - 1))));
        }
    }
}

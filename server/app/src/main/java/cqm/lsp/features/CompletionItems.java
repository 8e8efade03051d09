package cqm.lsp.features;

import cqm.ide.completion.Completions;
import cqm.ide.completion.Suggestion;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.protocol.Ranges;
import cqm.text.Lines;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Turns suggestions into completion items. None has commit characters, so only an explicit key accepts one. */
public final class CompletionItems {
    private CompletionItems() {}

    public static CompletionList of(Completions.Result result, Lines lines, ClientFeatures abilities) {
        Range range = Ranges.range(lines, result.replaced());
        List<CompletionItem> items = new ArrayList<>();
        for (Suggestion suggestion : result.suggestions()) {
            if (suggestion.kind() == Suggestion.Kind.SNIPPET && !abilities.snippets()) {
                continue;
            }
            boolean snippet = suggestion.snippet() != null && abilities.snippets();
            CompletionItem item = new CompletionItem(suggestion.label());
            item.setKind(kind(suggestion.kind()));
            item.setPreselect(items.isEmpty() ? true : null);
            item.setSortText(Integer.toString(10_000 + items.size()));
            item.setTextEdit(Either.forLeft(new TextEdit(range, snippet ? suggestion.snippet() : suggestion.text())));
            item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : null);
            item.setFilterText(suggestion.filter().equals(suggestion.label()) ? null : suggestion.filter());
            item.setDetail(suggestion.detail().isEmpty() ? null : suggestion.detail());
            if (!suggestion.documentation().isEmpty()) {
                item.setDocumentation(suggestion.documentation());
            }
            items.add(item);
        }
        // "Incomplete" makes the editor ask again after each key, where it would otherwise filter this list itself.
        return new CompletionList(true, items);
    }

    private static CompletionItemKind kind(Suggestion.Kind kind) {
        return switch (kind) {
            case KEYWORD -> CompletionItemKind.Keyword;
            case KEYSPACE -> CompletionItemKind.Module;
            case TABLE -> CompletionItemKind.Struct;
            case COLUMN -> CompletionItemKind.Field;
            case TYPE, USER_TYPE -> CompletionItemKind.TypeParameter;
            case FUNCTION -> CompletionItemKind.Function;
            case OPTION -> CompletionItemKind.Property;
            case VALUE -> CompletionItemKind.Value;
            case ENTITY -> CompletionItemKind.Class;
            case QUERY -> CompletionItemKind.Method;
            case FACT -> CompletionItemKind.Unit;
            case SNIPPET -> CompletionItemKind.Snippet;
            case AS_TYPED -> CompletionItemKind.Text;
        };
    }
}

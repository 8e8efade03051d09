package cqm.lsp.features;

import cqm.ide.structure.Folds;
import cqm.ide.structure.Outline;
import cqm.ide.structure.SelectionRanges;
import cqm.ide.structure.SymbolSearch;
import cqm.ide.symbol.FileSpan;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Converts outlines, symbol searches, folding ranges and selection ranges to their LSP forms. */
public final class DocumentStructure {
    private DocumentStructure() {}

    public static List<Either<SymbolInformation, DocumentSymbol>> outline(Session session, SourceFile file) {
        List<Either<SymbolInformation, DocumentSymbol>> symbols = new ArrayList<>();
        for (Outline item : Outline.of(file)) {
            if (session.abilities().nestedSymbols()) {
                symbols.add(Either.forRight(nested(item, file.lines())));
            } else {
                symbols.add(Either.forLeft(flat(session, file.id(), item, "")));
                item.children()
                        .forEach(child -> symbols.add(Either.forLeft(flat(session, file.id(), child, item.name()))));
            }
        }
        return symbols;
    }

    public static List<SymbolInformation> search(Session session, String typed) {
        return SymbolSearch.find(session.analysis(), typed).stream()
                .map(match -> flat(session, match.file(), match.item(), match.container()))
                .toList();
    }

    private static DocumentSymbol nested(Outline item, Lines lines) {
        return new DocumentSymbol(
                item.name(),
                kind(item.kind()),
                Ranges.range(lines, item.span()),
                Ranges.range(lines, item.nameSpan()),
                item.detail(),
                item.children().stream().map(child -> nested(child, lines)).toList());
    }

    @SuppressWarnings("deprecation") // SymbolInformation is deprecated, but every client reads it.
    private static SymbolInformation flat(Session session, FileId file, Outline item, String container) {
        return new SymbolInformation(
                item.name(),
                kind(item.kind()),
                Navigation.location(session, new FileSpan(file, item.nameSpan())),
                container);
    }

    private static SymbolKind kind(Outline.Kind kind) {
        return switch (kind) {
            case KEYSPACE -> SymbolKind.Namespace;
            case TABLE -> SymbolKind.Struct;
            case TYPE -> SymbolKind.TypeParameter;
            case INDEX, KEY -> SymbolKind.Key;
            case FUNCTION -> SymbolKind.Function;
            case ENTITY -> SymbolKind.Class;
            case RELATIONSHIP -> SymbolKind.Interface;
            case QUERY, WRITE -> SymbolKind.Method;
            case WORKFLOW -> SymbolKind.Module;
            case FIELD -> SymbolKind.Field;
            case STATEMENT -> SymbolKind.Event;
        };
    }

    public static List<FoldingRange> folds(SourceFile file) {
        return Folds.of(file).stream()
                .map(fold -> {
                    FoldingRange range = new FoldingRange(fold.firstLine(), fold.lastLine());
                    range.setKind(fold.isComment() ? FoldingRangeKind.Comment : null);
                    return range;
                })
                .toList();
    }

    public static List<SelectionRange> selections(SourceFile file, List<Position> positions) {
        List<SelectionRange> selections = new ArrayList<>();
        for (Position position : positions) {
            List<Span> spans = SelectionRanges.at(file, Ranges.offset(file.lines(), position));
            SelectionRange chain = null;
            for (int i = spans.size() - 1; i >= 0; i--) {
                chain = new SelectionRange(Ranges.range(file.lines(), spans.get(i)), chain);
            }
            selections.add(Objects.requireNonNull(chain));
        }
        return selections;
    }
}

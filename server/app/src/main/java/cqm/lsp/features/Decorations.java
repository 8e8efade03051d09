package cqm.lsp.features;

import cqm.ide.decoration.InlayHints;
import cqm.ide.decoration.SemanticToken;
import cqm.ide.hover.Hovers;
import cqm.ide.signature.CallSite;
import cqm.ide.signature.Signatures;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.jspecify.annotations.Nullable;

/** Converts semantic tokens, inlay hints, hovers and signature help to their LSP forms. */
public final class Decorations {
    private Decorations() {}

    public static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(
                Arrays.stream(SemanticToken.Type.values())
                        .map(type -> type.name().toLowerCase(Locale.ROOT))
                        .toList(),
                Arrays.stream(SemanticToken.Trait.values())
                        .map(SemanticToken.Trait::label)
                        .toList());
    }

    /** Encodes the tokens as LSP requires: five numbers each, with the position relative to the previous token. */
    public static SemanticTokens tokens(Session session, SourceFile file, Span range) {
        List<Integer> data = new ArrayList<>();
        Position last = new Position(0, 0);
        for (SemanticToken token : SemanticToken.in(session.analysis(), file, range)) {
            Position start = Ranges.position(file.lines(), token.span().start());
            int down = start.getLine() - last.getLine();
            Collections.addAll(
                    data,
                    down,
                    start.getCharacter() - (down == 0 ? last.getCharacter() : 0),
                    token.span().length(),
                    index(token.type()),
                    token.traits().stream().mapToInt(trait -> 1 << index(trait)).sum());
            last = start;
        }
        return new SemanticTokens(data);
    }

    @SuppressWarnings("EnumOrdinal") // The legend lists the constants in their order.
    private static int index(Enum<?> constant) {
        return constant.ordinal();
    }

    public static List<InlayHint> hints(Session session, SourceFile file, Range range) {
        return InlayHints.in(session.analysis(), file, Ranges.span(file.lines(), range)).stream()
                .map(hint -> {
                    InlayHint shown =
                            new InlayHint(Ranges.position(file.lines(), hint.offset()), Either.forLeft(hint.label()));
                    shown.setKind(hint.leads() ? InlayHintKind.Parameter : InlayHintKind.Type);
                    shown.setPaddingLeft(!hint.leads());
                    shown.setPaddingRight(hint.leads());
                    if (!hint.tooltip().isEmpty()) {
                        shown.setTooltip(hint.tooltip());
                    }
                    return shown;
                })
                .toList();
    }

    public static @Nullable Hover hover(Session session, SourceFile file, Position position) {
        Hovers.Result hover = Hovers.at(session.analysis(), file, Ranges.offset(file.lines(), position));
        if (hover == null) {
            return null;
        }
        MarkupContent content = session.abilities().markdown()
                ? new MarkupContent(MarkupKind.MARKDOWN, hover.markdown())
                : new MarkupContent(MarkupKind.PLAINTEXT, hover.plainText());
        return new Hover(content, Ranges.range(file.lines(), hover.span()));
    }

    public static @Nullable SignatureHelp signature(Session session, SourceFile file, Position position) {
        CallSite call = Signatures.at(session.analysis(), file, Ranges.offset(file.lines(), position));
        return call == null
                ? null
                : new SignatureHelp(
                        call.forms().stream()
                                .map(form -> information(form, session.abilities()))
                                .toList(),
                        call.likeliest(),
                        call.active());
    }

    private static SignatureInformation information(CallSite.Form form, ClientFeatures abilities) {
        return new SignatureInformation(
                form.label(),
                form.documentation(),
                form.parameterSpans().stream()
                        .map(span -> {
                            ParameterInformation parameter = new ParameterInformation(span.in(form.label()));
                            if (abilities.labelOffsets()) {
                                parameter.setLabel(Tuple.two(span.start(), span.end()));
                            }
                            return parameter;
                        })
                        .toList());
    }
}

package cqm.ide.decoration;

import cqm.analysis.Analysis;
import cqm.ide.symbol.Symbol;
import cqm.ide.symbol.Usage;
import cqm.parse.SourceFile;
import cqm.schema.Keyspace;
import cqm.schema.UserFunctions;
import cqm.syntax.source.Origin;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A semantic token: what kind of thing a name is, so that an editor can colour it. The span is relative to the file,
 * and is within one line.
 */
public record SemanticToken(Span span, Type type, Set<Trait> traits) {
    /** Each is one of the protocol's standard token types. */
    public enum Type {
        NAMESPACE,
        STRUCT,
        CLASS,
        TYPE,
        PROPERTY,
        FUNCTION,
        METHOD,
        VARIABLE
    }

    public enum Trait {
        DECLARATION("declaration"),
        BUILT_IN("defaultLibrary"),
        /** A key column, which no update can change. Most themes have a colour for this. */
        READ_ONLY("readonly"),
        PARTITION_KEY("partitionKey"),
        CLUSTERING("clustering"),
        STATIC("static");

        private final String label;

        Trait(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Returns the tokens in the range, in the order of the text. */
    public static List<SemanticToken> in(Analysis analysis, SourceFile file, Span range) {
        List<SemanticToken> found = new ArrayList<>();
        Lines lines = file.lines();
        for (int index = Math.max(0, file.indexAt(range.start())), last = file.indexAt(range.end());
                index <= last;
                index++) {
            for (Usage usage : Usage.in(analysis, file, index)) {
                Span span = usage.place().span().shift(file.startOf(index));
                if (span.touches(range) && lines.lineOf(span.start()) == lines.lineOf(span.end())) {
                    found.add(new SemanticToken(span, type(usage.symbol()), traits(usage)));
                }
            }
        }
        return found;
    }

    private static Type type(Symbol symbol) {
        if (symbol instanceof Symbol.OfObject of) {
            return of.object() instanceof Keyspace
                    ? Type.NAMESPACE
                    : of.object() instanceof UserFunctions ? Type.FUNCTION : Type.VARIABLE;
        } else if (symbol instanceof Symbol.OfTable) {
            return Type.STRUCT;
        } else if (symbol instanceof Symbol.OfEntity) {
            return Type.CLASS;
        } else if (symbol instanceof Symbol.OfUserType) {
            return Type.TYPE;
        } else if (symbol instanceof Symbol.OfFunction) {
            return Type.FUNCTION;
        }
        return symbol instanceof Symbol.OfQuery || symbol instanceof Symbol.OfWrite ? Type.METHOD : Type.PROPERTY;
    }

    private static Set<Trait> traits(Usage usage) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Origin origin = usage.symbol().origin();
        if (origin == null || origin.equals(usage.place())) {
            traits.add(origin == null ? Trait.BUILT_IN : Trait.DECLARATION);
        }
        if (usage.symbol() instanceof Symbol.OfColumn of) {
            traits.addAll(
                    switch (of.column().role()) {
                        case PARTITION -> List.of(Trait.READ_ONLY, Trait.PARTITION_KEY);
                        case CLUSTERING -> List.of(Trait.READ_ONLY, Trait.CLUSTERING);
                        case STATIC -> List.of(Trait.STATIC);
                        case REGULAR -> List.<Trait>of();
                    });
        }
        return traits;
    }
}

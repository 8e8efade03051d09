package cqm.programs;

import cqm.programs.ProgramToken.Kind;
import cqm.programs.ProgramToken.Part;
import cqm.programs.ProgramToken.Remarks;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the whole strings that application code builds from literals and its own constants, with {@code +} or by
 * writing literals next to each other.
 */
final class Concatenations {
    /** Without a limit, constants that each include the previous one twice would grow exponentially. */
    private static final int MOST_PARTS = 5000;

    private static final int DEEPEST = 8;

    /** One concatenation. Its tokens go from {@code start} up to {@code end}. */
    record Chain(List<Part> parts, int start, int end, Remarks remarks, boolean isFormat) {
        boolean isMarked() {
            return remarks.isMarked();
        }
    }

    private final HostLanguage host;
    private final ProgramTokens code;
    private final Variables variables;

    /** The parts of each constant, by the index at which its value starts. */
    private final Map<Integer, @Nullable List<Part>> constants = new HashMap<>();

    Concatenations(HostLanguage host, ProgramTokens code, Variables variables) {
        this.host = host;
        this.code = code;
        this.variables = variables;
    }

    /** Each whole string, in the order of the text. */
    List<Chain> all() {
        List<Chain> chains = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            boolean starts = code.is(i, Kind.STRING) || (code.isPlus(i + 1) && constant(code.word(i), i, 0) != null);
            if (starts && !code.isPlus(i - 1) && !code.is(i - 1, "+=") && !isAdjacent(i)) {
                chains.add(chain(i, 0));
            }
        }
        return chains;
    }

    private Chain chain(int start, int depth) {
        List<Part> parts = new ArrayList<>();
        Remarks remarks = Remarks.NONE;
        boolean format = false;
        int at = start;
        while (at < code.size()) {
            ProgramToken first = code.get(at);
            int end = code.operandEnd(at);
            if (first.kind() == Kind.STRING) {
                for (Part part : first.parts()) {
                    add(part, at, parts, depth);
                }
                remarks = remarks.and(first.remarks());
                format |= code.member(at + 1).equals("format");
            } else {
                Span operand = first.span().to(code.get(end - 1).span());
                add(new Part(end == at + 1 ? first.text() : "", operand, true), at, parts, depth);
            }
            at = code.isPlus(end) ? end + 1 : end;
            if (at == end && !isAdjacent(end)) {
                break;
            }
        }
        return new Chain(
                parts,
                start,
                at,
                remarks,
                format || (code.is(at, ")") && code.member(at + 1).equals("format")));
    }

    private void add(Part part, int use, List<Part> parts, int depth) {
        List<Part> known = part.isHole() && parts.size() < MOST_PARTS ? constant(part.text(), use, depth) : null;
        if (known == null) {
            parts.add(part);
        } else {
            known.forEach(each -> parts.add(each.referredToAt(part.span())));
        }
    }

    /** The parts of the named constant. Null unless the name is a constant whose whole value is a string. */
    private @Nullable List<Part> constant(String name, int use, int depth) {
        int value = depth < DEEPEST ? variables.constant(name, use) : -1;
        if (value >= 0 && !constants.containsKey(value)) {
            constants.put(value, null);
            Chain chain = chain(value, depth + 1);
            int end = chain.end;
            boolean whole = end >= code.size()
                    || code.is(end, ";")
                    || code.is(end, "}")
                    || code.is(end, "as")
                    || code.startsLine(end);
            if (whole && chain.parts.stream().anyMatch(part -> !part.isHole())) {
                constants.put(value, chain.parts);
            }
        }
        return constants.get(value);
    }

    private boolean isAdjacent(int i) {
        return host.joinsAdjacentStrings()
                && code.is(i - 1, Kind.STRING)
                && code.is(i, Kind.STRING)
                && code.continuesLine(i);
    }
}

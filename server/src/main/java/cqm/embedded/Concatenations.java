package cqm.embedded;

import cqm.embedded.Lexeme.Kind;
import cqm.embedded.Lexeme.Part;
import cqm.text.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The strings that a program builds from literals, with {@code +}, by adjacency and from its own constants. */
final class Concatenations {
    private static final Set<String> CONSTANT_WORDS = Set.of("const", "final", "val");
    private static final Set<String> BUILDERS =
            Set.of("append", "StringBuilder", "StringBuffer", "WriteString", "push", "concat", "add");
    private static final Set<String> CHANGERS = Set.of("concat", "replace", "replaceAll", "plus");
    private static final Pattern CAPITALS = Pattern.compile("_*[A-Z][A-Z0-9_]*");
    /** Constants that hold each other twice over would otherwise double at each step. */
    private static final int MOST_PARTS = 5000;

    private static final int DEEPEST = 8;

    /** {@code end} is the index of the lexeme after it. */
    record Chain(List<Part> parts, int end, boolean isMarked, boolean isOpenEnded, boolean isFormat) {}

    private final Host host;
    private final Lines lines;
    private final List<Lexeme> lexemes;
    /** For each opening bracket, the index after its closing one. */
    private final int[] afterClose;
    /** For each name, the indexes of the values assigned to it. */
    private final Map<String, List<Integer>> assignments = new HashMap<>();
    /** For each name, the indexes at which the program adds to it. */
    private final Map<String, TreeSet<Integer>> extensions = new HashMap<>();

    private final Map<Integer, String> assignedNames = new HashMap<>();
    private final Set<String> declaredConstant = new HashSet<>();
    private final Map<String, @Nullable List<Part>> constants = new HashMap<>();

    Concatenations(Host host, Lines lines) {
        this.host = host;
        this.lines = lines;
        this.lexemes = ProgramScanner.scan(host, lines);
        this.afterClose = new int[lexemes.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < lexemes.size(); i++) {
            afterClose[i] = i + 1;
            if (is(i, "(") || is(i, "[")) {
                open.push(i);
            } else if ((is(i, ")") || is(i, "]")) && !open.isEmpty()) {
                afterClose[open.pop()] = i + 1;
            } else if (is(i, "=") || is(i, ":=")) {
                assignment(i, !open.isEmpty() && is(open.peek() - 1, "const"));
            } else {
                noteExtension(i);
            }
        }
    }

    private void assignment(int sign, boolean inConstBlock) {
        boolean typed = is(sign - 2, ":") || (host == Host.GO && is(sign - 1, "string"));
        int name = sign - (!typed ? 1 : host == Host.GO ? 2 : 3);
        if (isKind(name, Kind.WORD)) {
            String word = lexemes.get(name).text();
            assignments.computeIfAbsent(word, same -> new ArrayList<>()).add(sign + 1);
            assignedNames.put(sign + 1, word);
            if (inConstBlock
                    || CAPITALS.matcher(word).matches()
                    || IntStream.rangeClosed(1, 3)
                            .anyMatch(back -> isKind(name - back, Kind.WORD)
                                    && CONSTANT_WORDS.contains(
                                            lexemes.get(name - back).text()))) {
                declaredConstant.add(word);
            }
        }
    }

    private void noteExtension(int i) {
        Lexeme lexeme = lexemes.get(i);
        if (lexeme.kind() == Kind.WORD
                && (is(i + 1, "+")
                        || is(i + 1, "+=")
                        || isBuilderArgument(i)
                        || (is(i + 1, ".") && isChanger(i + 2)))) {
            extensions.computeIfAbsent(lexeme.text(), same -> new TreeSet<>()).add(i);
        } else if (!lexeme.parts().isEmpty() && lexeme.parts().get(0).isHole()) {
            extensions
                    .computeIfAbsent(lexeme.parts().get(0).text(), same -> new TreeSet<>())
                    .add(i);
        }
    }

    /** Each whole string, in the order of the text. */
    List<Chain> all() {
        List<Chain> chains = new ArrayList<>();
        for (int i = 0; i < lexemes.size(); i++) {
            boolean continues = is(i - 1, "+")
                    || is(i - 1, "+=")
                    || (host.joinsAdjacentStrings() && isKind(i - 1, Kind.STRING) && isAdjacent(i));
            if (!continues
                    && (isKind(i, Kind.STRING)
                            || (isKind(i, Kind.WORD)
                                    && is(i + 1, "+")
                                    && constant(lexemes.get(i).text(), 0) != null))) {
                chains.add(chain(i, 0));
            }
        }
        return chains;
    }

    private Chain chain(int start, int depth) {
        List<Part> parts = new ArrayList<>();
        boolean marked = false;
        boolean open = isBuilderArgument(start) || isExtended(start);
        boolean format = false;
        int at = start;
        while (at < lexemes.size()) {
            Lexeme first = lexemes.get(at);
            int end = operandEnd(at);
            if (first.kind() == Kind.STRING) {
                first.parts().forEach(part -> add(part, parts, depth));
                marked |= first.isMarked();
                open |= end > at + 1 && isChanger(at + 2);
                format |= is(at + 1, ".") && is(at + 2, "format");
            } else {
                add(
                        new Part(
                                end == at + 1 ? first.text() : "",
                                first.span().to(lexemes.get(end - 1).span()),
                                true),
                        parts,
                        depth);
            }
            at = is(end, "+") ? end + 1 : end;
            if (at == end
                    && !(host.joinsAdjacentStrings()
                            && isKind(end, Kind.STRING)
                            && isKind(end - 1, Kind.STRING)
                            && isAdjacent(end))) {
                break;
            }
        }
        return new Chain(parts, at, marked, open, format || (is(at, ")") && is(at + 1, ".") && is(at + 2, "format")));
    }

    private void add(Part part, List<Part> parts, int depth) {
        List<Part> known = part.isHole() && parts.size() < MOST_PARTS ? constant(part.text(), depth) : null;
        parts.addAll(known == null ? List.of(part) : known);
    }

    /** The value of a name that is given one string, once and for all. */
    private @Nullable List<Part> constant(String name, int depth) {
        List<Integer> values = assignments.getOrDefault(name, List.of());
        if (values.size() != 1 || !declaredConstant.contains(name) || depth >= DEEPEST) {
            return null;
        }
        if (!constants.containsKey(name)) {
            constants.put(name, null);
            Chain chain = chain(values.get(0), depth + 1);
            boolean whole = chain.end >= lexemes.size()
                    || is(chain.end, ";")
                    || is(chain.end, "}")
                    || is(chain.end, "as")
                    || startsLine(chain.end);
            constants.put(
                    name,
                    whole && chain.parts.stream().anyMatch(part -> !part.isHole())
                            ? chain.parts.stream().map(Part::fromConstant).toList()
                            : null);
        }
        return constants.get(name);
    }

    /** After a value with its calls, members and subscripts. */
    private int operandEnd(int start) {
        int end = afterClose[start];
        while (end < lexemes.size()
                && (((is(end, "(") || is(end, "[")) && !startsLine(end))
                        || (is(end, ".") && isKind(end + 1, Kind.WORD)))) {
            end = is(end, ".") ? end + 2 : afterClose[end];
        }
        return end;
    }

    /** True if the string is given a name, to which the program adds before it next assigns that name afresh. */
    private boolean isExtended(int start) {
        int value = assignedNames.containsKey(start) || !is(start - 1, "(") ? start : start - 1;
        String name = assignedNames.get(value);
        TreeSet<Integer> added = name == null ? null : extensions.get(name);
        if (added == null) {
            return false;
        }
        List<Integer> values = assignments.getOrDefault(name, List.of());
        int later = Collections.binarySearch(values, value) + 1;
        Integer next = added.ceiling(values.size() == 1 ? 0 : value + 1);
        return next != null && (later >= values.size() || next <= values.get(later));
    }

    private boolean isBuilderArgument(int i) {
        return is(i - 1, "(")
                && isKind(i - 2, Kind.WORD)
                && BUILDERS.contains(lexemes.get(i - 2).text());
    }

    private boolean isChanger(int i) {
        return isKind(i, Kind.WORD) && CHANGERS.contains(lexemes.get(i).text());
    }

    /** Two strings with only space between are one, unless the second starts a line of a docstring's or statement's own. */
    private boolean isAdjacent(int i) {
        return !startsLine(i)
                || !lexemes.get(i - 1).span().in(lines.text()).matches("(?s)\\w*(\"\"\"|''').*")
                || is(i + 1, ")")
                || is(i + 1, ",");
    }

    private boolean startsLine(int i) {
        return i == 0
                || lines.lineOf(lexemes.get(i - 1).span().end())
                        < lines.lineOf(lexemes.get(i).span().start());
    }

    private boolean is(int i, String spelling) {
        return i >= 0 && i < lexemes.size() && lexemes.get(i).is(spelling);
    }

    private boolean isKind(int i, Kind kind) {
        return i >= 0 && i < lexemes.size() && lexemes.get(i).kind() == kind;
    }
}

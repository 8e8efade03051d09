package cqm.programs;

import cqm.programs.ProgramToken.Kind;
import cqm.programs.Variables.Assignment;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Recognises a string that may be only the start of a statement, because the program adds more text to it. */
final class StatementFragments {
    /** These functions add their argument to a longer text, or search a longer text for it. */
    private static final Set<String> BUILDERS = Set.of("""
            append appendLine StringBuilder StringBuffer WriteString Fprint Fprintf Fprintln push concat add join Join \
            startsWith startswith HasPrefix contains Contains includes toContain""".split(" "));

    /** Methods that give a longer or a different text. */
    private static final Set<String> CHANGERS = Set.of(
            "concat", "replace", "replaceAll", "plus", "join", "joinToString", "mkString", "append", "push", "add");

    /** These functions return their argument: tidied, formatted or in a list. */
    private static final Set<String> WRAPPERS = Set.of(
            "",
            "return",
            "dedent",
            "cleandoc",
            "format",
            "Sprintf",
            "listOf",
            "mutableListOf",
            "List",
            "Seq",
            "of",
            "asList");

    private static final Pattern STARTS_WITH_MARK = Pattern.compile("\\s*+(%[sv]|\\{\\w*})");
    private static final int DEEPEST = 8;
    private static final int MOST_BRANCHES = 8;

    private final ProgramTokens code;

    /** For each variable, the indexes at which the program adds text to it. */
    private final Map<String, TreeSet<Integer>> additions = new HashMap<>();

    /** The tokens of the values that are assigned to a variable and later added to. */
    private final BitSet addedTo = new BitSet();

    StatementFragments(ProgramTokens code, Variables variables) {
        this.code = code;
        for (int i = 0; i < code.size(); i++) {
            String name = nameAddedTo(i);
            if (!name.isEmpty()) {
                additions.computeIfAbsent(name, same -> new TreeSet<>()).add(i);
            }
        }
        variables.all().forEach(this::findAddedTo);
    }

    /** True if the string whose tokens go from {@code start} up to {@code end} may be a fragment. */
    boolean includes(int start, int end) {
        for (int i = start; i < end; i = code.operandEnd(i)) {
            if (code.is(i, Kind.STRING) && isChanged(i + 1)) {
                return true;
            }
        }
        return addedTo.get(start) || goesIntoMore(start);
    }

    private String nameAddedTo(int i) {
        List<ProgramToken.Part> parts = code.get(i).parts();
        if (parts.isEmpty()) {
            boolean isAddedTo = code.is(i, Kind.WORD)
                    && (code.isPlus(i + 1) || code.is(i + 1, "+=") || isChanged(i + 1) || goesIntoMore(i));
            return isAddedTo ? code.word(i) : "";
        }
        if (parts.get(0).isHole()) {
            return parts.get(0).text();
        }
        if (!STARTS_WITH_MARK.matcher(parts.get(0).text()).lookingAt()) {
            return "";
        }
        // Finds the format's first argument, which follows a comma, Python's %, or the bracket of a method call.
        int argument = code.is(i + 1, ".") ? i + 4 : code.is(i + 2, "(") ? i + 3 : i + 2;
        return argument < code.size() ? code.word(code.operandEnd(argument) - 1) : "";
    }

    /**
     * True if a method that changes the string follows. Stripping a custom margin counts, since cqm knows only the
     * usual bar.
     */
    private boolean isChanged(int dot) {
        String method = code.member(dot);
        return CHANGERS.contains(method) || (method.endsWith("Margin") && code.is(dot + 3, Kind.STRING));
    }

    /** True if the call or list around the token makes it part of a longer text. */
    private boolean goesIntoMore(int i) {
        int opener = code.opener(i);
        for (int depth = 0; depth < DEEPEST && isWrapper(opener); depth++, opener = code.opener(opener)) {
            if (code.isPlus(code.after(opener)) || isChanged(code.after(opener))) {
                return true;
            }
        }
        return BUILDERS.contains(code.callee(opener));
    }

    /** True if the bracket passes its content on unchanged. Braces do that only in Go's {@code []string{...}}. */
    private boolean isWrapper(int opener) {
        return code.is(opener, "{")
                ? code.is(opener - 1, "string") && code.is(opener - 2, "]")
                : code.opens(opener) && WRAPPERS.contains(code.callee(opener));
    }

    /**
     * Marks each value whose variable is added to before it is next assigned. The addition may be in that next
     * assignment itself.
     */
    private void findAddedTo(List<Assignment> assignments) {
        TreeSet<Integer> added = additions.get(assignments.get(0).name());
        for (int i = 0; added != null && i < assignments.size(); i++) {
            Assignment assignment = assignments.get(i);
            Integer next = added.ceiling(assignments.size() == 1 ? assignment.from() : assignment.value() + 1);
            if (next != null && !isReplaced(assignments.subList(i + 1, assignments.size()), next)) {
                for (int at = assignment.value(), end = endOfValue(at); at < end; ) {
                    addedTo.set(at);
                    at = isWrapper(at) ? at + 1 : code.after(at);
                }
            }
        }
    }

    /**
     * True if the variable is assigned again before the addition. An assignment that is indented further than the
     * addition is in a branch, and may not run.
     */
    private boolean isReplaced(List<Assignment> later, int addition) {
        int branches = 0;
        for (Assignment assignment : later) {
            if (endOfValue(assignment.value()) > addition) {
                return false;
            }
            if (code.indentation(assignment.value() - 1) <= code.indentation(addition) || ++branches > MOST_BRANCHES) {
                return true;
            }
        }
        return false;
    }

    private int endOfValue(int start) {
        int end = start;
        while (end < code.size()
                && !(code.closes(end) || code.assigns(end) || code.is(end, ";") || code.is(end, ","))
                && !(end > start && code.startsLine(end) && endsOperand(end - 1) && !code.is(end, Kind.MARK))) {
            end = code.after(end);
        }
        return end;
    }

    private boolean endsOperand(int i) {
        return !code.is(i, Kind.MARK) || code.closes(i);
    }
}

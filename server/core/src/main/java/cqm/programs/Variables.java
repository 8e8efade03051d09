package cqm.programs;

import cqm.programs.ProgramToken.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the assignments to the variables of application code, and which of the variables are constants. */
final class Variables {
    private static final Set<String> CONSTANT_WORDS = Set.of("const", "final", "val");
    private static final Pattern CAPITALS = Pattern.compile("_*[A-Z][A-Z0-9_]*");

    /** A name with more assignments than this is not searched for a constant value. */
    private static final int MOST_ASSIGNMENTS = 200;

    /**
     * One assignment. {@code value} is the index where its value starts, and the variable is in scope from {@code from}
     * up to {@code to}.
     */
    record Assignment(String name, int value, boolean isConstant, int from, int to) {}

    private final HostLanguage host;
    private final ProgramTokens code;
    private final Map<String, List<Assignment>> assignments = new HashMap<>();
    private final Map<String, TreeSet<Integer>> parameters = new HashMap<>();

    Variables(HostLanguage host, ProgramTokens code) {
        this.host = host;
        this.code = code;
        for (int i = 0; i < code.size(); i++) {
            if (code.assigns(i)) {
                assignment(i);
            } else if (isParameter(i)) {
                parameters
                        .computeIfAbsent(code.word(i), name -> new TreeSet<>())
                        .add(i);
            }
        }
    }

    private void assignment(int sign) {
        // A colon at the end of the line above opens a block.
        boolean typed = (code.is(sign - 2, ":") && !code.startsLine(sign - 1))
                || (host == HostLanguage.GO && code.is(sign - 1, "string"));
        int at = sign - (!typed ? 1 : host == HostLanguage.GO ? 2 : 3);
        String name = code.word(at);
        if (name.isEmpty()) {
            return;
        }
        boolean isConstant = isInConstBlock(at)
                || CAPITALS.matcher(name).matches()
                || IntStream.rangeClosed(1, 3).anyMatch(back -> CONSTANT_WORDS.contains(code.word(at - back)));
        // A name with a capital is often imported from a nested class or a companion object, so it counts as visible in
        // the whole file.
        int block = Character.isLowerCase(name.charAt(0)) ? code.opener(isInConstBlock(at) ? code.opener(at) : at) : -1;
        boolean isLocal = code.is(block, "{") && !code.is(block - 1, "object");
        assignments
                .computeIfAbsent(name, same -> new ArrayList<>())
                .add(new Assignment(
                        name, sign + 1, isConstant, isLocal ? block : 0, isLocal ? code.after(block) : code.size()));
    }

    private boolean isInConstBlock(int i) {
        return code.callee(code.opener(i)).equals("const");
    }

    /**
     * True for a function's parameter: a name in brackets that has a type, or whose brackets a function's body follows.
     */
    private boolean isParameter(int i) {
        int opener = code.opener(i);
        return code.is(i, Kind.WORD)
                && code.is(opener, "(")
                && Character.isLowerCase(code.word(i).charAt(0))
                && !isInConstBlock(i)
                && (code.is(i - 1, Kind.WORD)
                        || code.is(i + 1, Kind.WORD)
                        || code.is(i + 1, ":")
                        || code.is(code.after(opener), "{")
                        || code.is(code.after(opener), "=>"));
    }

    /** For each name, its assignments in the order of the text. */
    Collection<List<Assignment>> all() {
        return assignments.values();
    }

    /**
     * The index at which a constant's value starts. It is -1 unless exactly one assignment is in scope at the use, and
     * that makes a constant.
     */
    int constant(String name, int use) {
        List<Assignment> all = assignments.getOrDefault(name, List.of());
        if (all.isEmpty() || all.size() > MOST_ASSIGNMENTS) {
            return -1;
        }
        List<Assignment> inForce =
                all.stream().filter(each -> each.from <= use && use < each.to).toList();
        if (inForce.size() != 1 || !inForce.get(0).isConstant) {
            return -1;
        }
        TreeSet<Integer> hiding = parameters.get(name);
        Integer parameter = hiding == null ? null : hiding.lower(use);
        return parameter != null && parameter > inForce.get(0).from ? -1 : inForce.get(0).value;
    }
}

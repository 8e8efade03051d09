package cqm.semantics.ddl;

import cqm.schema.SchemaObject;
import cqm.semantics.target.Feature;
import cqm.settings.Target;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.text.Prose;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the names in a definition must be like. */
public final class Names {
    /** The longest name that every target takes. */
    public static final int SHORT = 48;

    /** With a table's id after it, it must fit in a file's name. */
    static final int LONG = 222;

    private Names() {}

    /** These names become names of files, so even quotes allow only letters, digits and underscores. */
    static void requirePlain(String noun, Name name, int longest) {
        String value = name.value();
        if (name.isTemplated()) {
            return;
        }
        if (!isPlain(value)) {
            throw Step.refuse(
                    DdlRule.INVALID_NAME,
                    name.span(),
                    "The name of " + noun
                            + " may hold only the letters A to Z, digits and underscores, even in quotes.");
        }
        if (value.length() > longest) {
            throw Step.refuse(
                    DdlRule.INVALID_NAME,
                    name.span(),
                    "The name of " + noun + " may have at most " + longest + " characters; this has " + value.length()
                            + ".");
        }
    }

    static void requireForTable(String noun, Name name, Step step) {
        step.attempt(() -> requirePlain(noun, name, longestForTable(step.target)));
    }

    public static int longestForTable(Target target) {
        return Feature.LONG_TABLE_NAMES.support().includes(target) ? LONG : SHORT;
    }

    public static boolean isPlain(String name) {
        return !name.isEmpty() && name.chars().allMatch(Names::isPlain);
    }

    static boolean isPlain(int c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }

    /** Reports each name that an earlier one already has. */
    static void requireDistinct(List<Name> names, String place, Step step) {
        Set<String> seen = new HashSet<>();
        for (Name name : names) {
            if (!seen.add(name.value())) {
                step.report(DdlRule.DEFINED_TWICE.error(name.span(), code(name) + " appears twice in " + place + "."));
            }
        }
    }

    static String code(Name name) {
        return Identifiers.code(name.value());
    }

    static String code(SchemaObject object) {
        return Identifiers.code(object.name().name());
    }

    static String list(Collection<String> names) {
        return Prose.and(names.stream().map(Identifiers::code).toList());
    }
}

package cqm.semantics.ddl.common;

import cqm.schema.SchemaObject;
import cqm.semantics.dialect.Feature;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the names that a definition introduces: their characters, their length, and that none is repeated. */
public final class NameValidator {
    /** The greatest name length that every target accepts. */
    public static final int SHORT = 48;

    /** The greatest length of a table name that still fits in a file name together with the table's id. */
    static final int LONG = 222;

    private NameValidator() {}

    /**
     * Refuses a name that is too long, or has anything but letters, digits and underscores. Cassandra uses these names
     * for files, so quoting does not help.
     */
    public static void requirePlain(String noun, Name name, int longest) {
        String value = name.value();
        if (name.isTemplated()) {
            return;
        }
        if (!isPlain(value)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_NAME,
                    name.span(),
                    "The name of " + noun
                            + " may hold only the letters A to Z, digits and underscores, even in quotes.");
        }
        if (value.length() > longest) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_NAME,
                    name.span(),
                    "The name of " + noun + " may have at most " + longest + " characters; this has " + value.length()
                            + ".");
        }
    }

    public static void requireForTable(String noun, Name name, DdlContext step) {
        step.attempt(() -> requirePlain(noun, name, longestForTable(step.target)));
    }

    public static int longestForTable(Target target) {
        return Feature.LONG_TABLE_NAMES.support().includes(target) ? LONG : SHORT;
    }

    public static boolean isPlain(String name) {
        return !name.isEmpty() && name.chars().allMatch(NameValidator::isPlain);
    }

    public static boolean isPlain(int c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }

    /** Reports each name that repeats an earlier one in the list. */
    public static void requireDistinct(List<Name> names, String place, DdlContext step) {
        Set<String> seen = new HashSet<>();
        for (Name name : names) {
            if (!seen.add(name.value())) {
                step.report(
                        DdlRuleId.DEFINED_TWICE.error(name.span(), code(name) + " appears twice in " + place + "."));
            }
        }
    }

    public static String code(Name name) {
        return Identifiers.code(name.value());
    }

    public static String code(SchemaObject object) {
        return Identifiers.code(object.name().name());
    }

    public static String list(Collection<String> names) {
        return Prose.and(names.stream().map(Identifiers::code).toList());
    }
}

package cqm.ide.rename;

import cqm.ide.symbol.Symbol;
import cqm.syntax.Identifiers;
import java.util.regex.Pattern;

/**
 * The name that something is to get.
 *
 * @param value as it is compared
 * @param written as it goes into the text
 */
record NewName(String value, String written) {
    private static final Pattern BARE = Pattern.compile("[a-zA-Z]\\w*");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]|\"\")++\"");
    private static final Pattern TABLE = Pattern.compile("\\w+");

    static NewName of(String value) {
        return new NewName(value, Identifiers.quote(value));
    }

    /** Reads what the user typed as CQL would, and adds the quotes that it lacks. */
    static NewName typed(String input, Symbol symbol) {
        String text = input.strip();
        boolean isBare = BARE.matcher(text).matches();
        boolean isQuoted = QUOTED.matcher(text).matches();
        if (text.isEmpty() || text.chars().anyMatch(Character::isISOControl) || (!isQuoted && text.contains("\""))) {
            throw new CannotRename("A name is one line of text, with quotes only around it.");
        }
        if (symbol instanceof Symbol.OfEntity) {
            if (!isBare) {
                throw new CannotRename(
                        "`" + text + "` cannot name an entity: use a letter, then letters, digits and underscores.");
            }
            return new NewName(text, text);
        }
        String value = isBare || isQuoted ? Identifiers.valueOf(text) : text;
        if ((symbol instanceof Symbol.OfTable || symbol instanceof Symbol.OfQuery)
                && !TABLE.matcher(value).matches()) {
            throw new CannotRename(
                    "`" + text + "` cannot name a table: Cassandra takes only letters, digits and underscores.");
        }
        return isBare && !Identifiers.isReserved(text) ? new NewName(value, text) : of(value);
    }
}

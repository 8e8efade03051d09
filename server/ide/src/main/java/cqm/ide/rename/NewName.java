package cqm.ide.rename;

import cqm.ide.symbol.Symbol;
import cqm.syntax.names.Identifiers;
import java.util.regex.Pattern;

/**
 * The new name in a rename.
 *
 * @param value the name as Cassandra compares it, without quotes
 * @param written the name as it is written into the files
 */
record NewName(String value, String written) {
    private static final Pattern BARE = Pattern.compile("[a-zA-Z]\\w*");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]|\"\")++\"");
    private static final Pattern TABLE = Pattern.compile("\\w+");

    static NewName of(String value) {
        return new NewName(value, Identifiers.quote(value));
    }

    /** Reads what the user typed as a CQL name, and adds quotes if it needs them. */
    static NewName typed(String input, Symbol symbol) {
        String text = input.strip();
        boolean isBare = BARE.matcher(text).matches();
        boolean isQuoted = QUOTED.matcher(text).matches();
        if (text.isEmpty() || text.chars().anyMatch(Character::isISOControl) || (!isQuoted && text.contains("\""))) {
            throw new CannotRenameException(
                    "A name must be one line of text, and any double quotes must enclose the whole name.");
        }
        if (symbol instanceof Symbol.OfEntity) {
            if (!isBare) {
                throw new CannotRenameException(
                        "`" + text + "` cannot name an entity: use a letter, then letters, digits and underscores.");
            }
            return new NewName(text, text);
        }
        String value = isBare || isQuoted ? Identifiers.valueOf(text) : text;
        if ((symbol instanceof Symbol.OfTable || symbol instanceof Symbol.OfQuery)
                && !TABLE.matcher(value).matches()) {
            throw new CannotRenameException(
                    "`" + text + "` cannot name a table: Cassandra takes only letters, digits and underscores.");
        }
        return isBare && !Identifiers.isReserved(text) ? new NewName(value, text) : of(value);
    }
}

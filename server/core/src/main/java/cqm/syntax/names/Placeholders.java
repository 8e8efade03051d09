package cqm.syntax.names;

import java.util.regex.Pattern;

/**
 * Recognises the placeholders of template tools: <code>${x}</code>, <code>{{ .X }}</code>, {@code $X$} and {@code $X}.
 */
public final class Placeholders {
    private static final String MARK = "\\$\\{[\\w.:-]+}|\\{\\{[- ]*[A-Za-z_.$][\\w.$| -]*}}|\\$[A-Za-z_]\\w*+\\$?";
    private static final Pattern ANY = Pattern.compile(MARK);
    private static final Pattern NAME = Pattern.compile("(?:\\w*+(?:" + MARK + "))++\\w*");

    private Placeholders() {}

    public static boolean occurIn(String text) {
        return (text.indexOf('$') >= 0 || text.indexOf('{') >= 0)
                && ANY.matcher(text).find();
    }

    /** True if the text is nothing but placeholders and the letters of a name. */
    static boolean formName(String text) {
        return NAME.matcher(text).matches();
    }
}

package cqm.sizing.naming;

import cqm.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The words of a name, in lower case and in the singular. Both {@code sensorIds} and {@code sensorid} give "sensor" and
 * "id".
 */
public record NameWords(List<String> all) {
    private static final Set<String> LINKS = Set.of("by", "per", "for");
    private static final int SHORTEST_PART = 3;

    public static NameWords of(String name) {
        List<String> words = new ArrayList<>(4);
        int start = 0;
        for (int i = 0; i <= name.length(); i++) {
            boolean gap = i == name.length() || !Character.isLetter(name.charAt(i));
            if (gap
                    || (i > start
                            && Character.isUpperCase(name.charAt(i))
                            && Character.isLowerCase(name.charAt(i - 1)))) {
                if (i > start) {
                    add(name.substring(start, i).toLowerCase(Locale.ROOT), words);
                }
                start = gap ? i + 1 : i;
            }
        }
        return new NameWords(words);
    }

    /** The words that say what a table's rows are, which are those of its name before "by". */
    public static NameWords subjectOf(Table table) {
        List<String> words = of(table.name().name()).all;
        for (int i = 1; i < words.size(); i++) {
            if (LINKS.contains(words.get(i))) {
                return new NameWords(words.subList(0, i));
            }
        }
        return new NameWords(words);
    }

    public boolean any(WordCategory sense) {
        for (String word : all) {
            if (sense.has(word)) {
                return true;
            }
        }
        return false;
    }

    /** The noun that the name is about: device in {@code user_device_id}. Empty if there is none, as in {@code id}. */
    public String head() {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (!WordCategory.FILLER.has(all.get(i))) {
                return all.get(i);
            }
        }
        return "";
    }

    public boolean isAbout(WordCategory sense) {
        return sense.has(head());
    }

    public String first() {
        return all.isEmpty() ? "" : all.get(0);
    }

    public String last() {
        return all.isEmpty() ? "" : all.get(all.size() - 1);
    }

    private static void add(String written, List<String> words) {
        String word = singular(written);
        int cut = WordCategory.knows(word) ? 0 : seam(word);
        if (cut > 0) {
            add(word.substring(0, cut), words);
        }
        words.add(word.substring(cut));
    }

    /**
     * Where the last word starts in words that are run together, as CQL leaves an unquoted camel-case name; 0 if it is
     * one word.
     */
    private static int seam(String word) {
        for (int cut = SHORTEST_PART; cut <= word.length() - 2; cut++) {
            String tail = word.substring(cut);
            if (WordCategory.knows(tail)) {
                String front = singular(word.substring(0, cut));
                boolean plain = tail.length() > (WordCategory.MACHINE.has(tail) ? 4 : 5)
                        || (tail.equals("id") && cut > SHORTEST_PART);
                if (plain || WordCategory.knows(front) || (WordCategory.TIME.has(tail) && front.endsWith("ed"))) {
                    return cut;
                }
            }
        }
        return 0;
    }

    private static String singular(String word) {
        if (!word.endsWith("s")
                || word.endsWith("ss")
                || WordCategory.knows(word)
                || WordCategory.SPELLINGS.containsKey(word)) {
            return WordCategory.SPELLINGS.getOrDefault(word, word);
        }
        String plain = word.substring(0, word.length() - 1);
        if (WordCategory.knows(plain) || WordCategory.SPELLINGS.containsKey(plain)) {
            return singular(plain);
        }
        if (word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        boolean hisses =
                word.endsWith("sses") || word.endsWith("xes") || word.endsWith("ches") || word.endsWith("shes");
        return hisses ? word.substring(0, word.length() - 2) : plain;
    }
}

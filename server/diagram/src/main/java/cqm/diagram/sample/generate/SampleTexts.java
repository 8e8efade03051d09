package cqm.diagram.sample.generate;

import cqm.sizing.naming.NameWords;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes up sample texts that suit a column, judging by the English words of its name. */
final class SampleTexts {
    private static final List<String> FIRST_NAMES =
            list("Ada|Bo|Chen|Dara|Emil|Farah|Gus|Hana|Ivo|Jun|Kofi|Lena|Mio|Noor|Omar|Pia|Quinn|Ravi|Sol");
    private static final List<String> LAST_NAMES =
            list("Moss|Reyes|Lind|Okoro|Novak|Sato|Berg|Khan|Ortiz|Park|Weiss|Silva|Dunn|Ito|Costa|Roy|Vega");
    private static final List<String> ADJECTIVES = list(
            "Quiet|Golden|Northern|Little|Blue|Hidden|Early|Wild|Silver|Open|Long|Bright|Old|Green|High|Warm|Last|Swift|Deep");
    private static final List<String> NOUNS = list(
            "Harbour|Meadow|Lights|Garden|River|Valley|Morning|Coast|Bridge|Road|Summer|Field|Orchard|Island|Tide|Forest|Peak");
    private static final List<String> SENTENCES = list(
            "Looks good to me|See you at noon|Thanks for sharing|Worth a second look|On my way|Better than before|Any news on this?|Well done|Not quite yet|Count me in|Sent it just now|What a view|Try the other one|Happy new year|Almost there|Good question|More of this please|Same here");

    /** The values of the columns that sort rows into a few groups, by a word of the column's name. */
    private static final Map<String, List<String>> GROUPS = groups("""
            status state stage phase: active|pending|closed
            country nation nationality: NO|JP|BR
            city town location place: Oslo|Kyoto|Recife
            region zone area: north|east|south
            currency: EUR|JPY|USD
            language lang locale: en|ja|pt
            level severity priority: low|medium|high
            role: admin|editor|viewer
            plan tier type kind: basic|plus|pro
            color colour: red|green|blue
            tag label topic category genre keyword hashtag: travel|music|food|sport
            method: card|cash|transfer
            metric measure: temperature|humidity|pressure
            venue: Opera|Arena|Studio
            """);

    private static final Set<String> PEOPLE = Set.of(
            list("user|person|people|customer|client|member|author|owner|uploader|buyer|seller|employee|student|teacher|patient|doctor|player|guest|subscriber|follower|followee|friend|sender|recipient|driver|rider|passenger|creator|manager|holder|account|profile|artist|actor")
                    .toArray(String[]::new));
    private static final Set<String> PERSONAL = Set.of(
            "email", "mail", "username", "login", "handle", "nickname", "firstname", "lastname", "surname", "phone");
    private static final Set<String> PROSE = Set.of(
            "body",
            "text",
            "comment",
            "message",
            "content",
            "description",
            "about",
            "note",
            "summary",
            "bio",
            "review");

    private SampleTexts() {}

    private static List<String> list(String items) {
        return List.of(items.split("\\|"));
    }

    private static Map<String, List<String>> groups(String table) {
        Map<String, List<String>> groups = new HashMap<>();
        table.lines().map(line -> line.split(": ")).forEach(line -> {
            for (String word : line[0].split(" ", -1)) {
                groups.put(word, list(line[1]));
            }
        });
        return Map.copyOf(groups);
    }

    static boolean isPerson(String noun) {
        return PEOPLE.contains(noun);
    }

    /** True for what only a person has, such as {@code email} or {@code first_name}. */
    static boolean isPersonal(NameWords name) {
        return PERSONAL.contains(name.last())
                || (name.last().equals("name")
                        && Set.of("first", "last", "full", "display", "user").contains(name.first()));
    }

    /** The few values of a name such as {@code status}; null for any other name. */
    static @Nullable List<String> groupsOf(NameWords name) {
        return GROUPS.get(Set.of("name", "code", "item").contains(name.last()) ? name.head() : name.last());
    }

    /** The text of one instance; null if the name does not suggest any. */
    static @Nullable String text(String owner, NameWords name, int instance) {
        String first = FIRST_NAMES.get(instance % FIRST_NAMES.size());
        String last = LAST_NAMES.get(instance % LAST_NAMES.size());
        String round = instance < FIRST_NAMES.size() ? "" : Integer.toString(instance);
        String handle = first.toLowerCase(Locale.ROOT) + round;
        String word = name.last();
        String whole = String.join("", name.all());
        if (name.all().contains("email") || word.equals("mail")) {
            return handle + "@example.com";
        } else if (whole.equals("firstname") || whole.equals("fname")) {
            return first + round;
        } else if (Set.of("lastname", "lname", "surname").contains(whole)) {
            return last + (instance < LAST_NAMES.size() ? "" : Integer.toString(instance));
        } else if (Set.of("username", "login", "handle", "nickname").contains(whole) || isPerson(word)) {
            return handle;
        } else if (word.equals("name") && (isPerson(owner) || isPersonal(name))) {
            return first + " " + last;
        } else if (Set.of("name", "title", "subject", "headline").contains(word)) {
            return title(owner, instance);
        } else if (PROSE.contains(word)) {
            return SENTENCES.get((instance + Math.floorMod(owner.hashCode(), 7)) % SENTENCES.size());
        }
        return switch (word) {
            case "slug" -> title(owner, instance).toLowerCase(Locale.ROOT).replace(' ', '-');
            case "url", "link", "uri", "website" -> "https://example.com/" + (instance + 1);
            case "phone" -> "555-0" + (100 + instance);
            case "address", "street" -> (instance + 1) + " " + NOUNS.get(instance % NOUNS.size()) + " Street";
            case "zip", "postcode" -> Integer.toString(10_115 + 37 * instance);
            default -> null;
        };
    }

    /** The lengths of the two lists have no common factor, so the pairs repeat only after hundreds of instances. */
    private static String title(String owner, int instance) {
        int place = instance + Math.floorMod(owner.hashCode(), ADJECTIVES.size() * NOUNS.size());
        return ADJECTIVES.get(place % ADJECTIVES.size()) + " " + NOUNS.get(place % NOUNS.size());
    }
}

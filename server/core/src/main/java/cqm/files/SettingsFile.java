package cqm.files;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import cqm.finding.RuleId;
import cqm.rules.Rules;
import cqm.settings.Globs;
import cqm.settings.Limits;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import cqm.text.Spelling;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code cqm.json}. */
public final class SettingsFile {
    public static final String NAME = "cqm.json";

    private static final List<String> KEYS = List.of("target", "keyspace", "schema", "exclude", "limits", "rules");
    private static final List<String> LIMITS = List.of("partitionBytes", "partitionRows");
    private static final Pattern LINE = Pattern.compile(" at line (\\d+)");

    /** What is wrong with the file, and on which line, counted from 1. */
    public static final class Invalid extends Exception {
        private static final long serialVersionUID = 1;

        private final int line;

        Invalid(String message, String readerPosition) {
            super(message);
            Matcher position = LINE.matcher(readerPosition);
            this.line = position.find() ? Integer.parseInt(position.group(1)) : 1;
        }

        public int line() {
            return line;
        }
    }

    private final String folder;
    private final JsonReader json;

    private SettingsFile(String folder, String text) {
        this.folder = folder;
        this.json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.STRICT);
    }

    public static boolean is(Path file) {
        return file.endsWith(NAME);
    }

    public static String folderOf(Path file) {
        return Disk.id(file).folder();
    }

    public static Settings read(Path file) throws IOException, Invalid {
        return parse(folderOf(file), Disk.text(file));
    }

    public static Settings parse(String folder, String text) throws Invalid {
        SettingsFile file = new SettingsFile(folder, text.isBlank() ? "{}" : text);
        try {
            return file.settings();
        } catch (IOException malformed) {
            throw new Invalid(
                    "This is not valid JSON. Look for a comment, or a missing or extra comma, quote or bracket.",
                    file.json.toString());
        }
    }

    private Settings settings() throws IOException, Invalid {
        Target target = Settings.DEFAULT.target();
        String keyspace = "";
        Limits limits = Limits.DEFAULT;
        Globs schema = Globs.NONE;
        Globs exclude = Globs.NONE;
        Map<String, String> severities = Map.of();
        for (open("The settings"); json.hasNext(); ) {
            String key = json.nextName();
            switch (key) {
                case "$schema" -> json.skipValue();
                case "target" -> target = target();
                case "keyspace" -> keyspace = keyspace();
                case "schema" -> schema = globs(key);
                case "exclude" -> exclude = globs(key);
                case "limits" -> limits = limits();
                case "rules" -> severities = severities();
                default -> throw unknown("setting", key, KEYS);
            }
        }
        json.endObject();
        expect(JsonToken.END_DOCUMENT, "Nothing may follow the settings.");
        return new Settings(target, keyspace, limits, schema, exclude, severities);
    }

    private Target target() throws IOException, Invalid {
        List<String> ids = Arrays.stream(Target.values()).map(Target::id).toList();
        String chosen = oneOf("target", string("target"), ids);
        return Arrays.stream(Target.values())
                .filter(target -> target.id().equals(chosen))
                .findFirst()
                .orElseThrow();
    }

    private String keyspace() throws IOException, Invalid {
        String name = string("keyspace");
        if (!name.matches("\\w+|\"\\w+\"")) {
            throw invalid("A keyspace's name has only letters, digits and underscores.");
        }
        return Identifiers.valueOf(name);
    }

    private Globs globs(String key) throws IOException, Invalid {
        expect(JsonToken.BEGIN_ARRAY, "\"" + key + "\" must be a list of paths or patterns.");
        List<String> patterns = new ArrayList<>();
        for (json.beginArray(); json.hasNext(); ) {
            // Git would match nothing with "./db", but in settings it is the usual way to write a path.
            patterns.add(string(key).replaceFirst("^(!?)\\./", "$1/"));
        }
        json.endArray();
        return new Globs(folder, patterns);
    }

    private Limits limits() throws IOException, Invalid {
        Map<String, Long> given = new HashMap<>();
        for (open("\"limits\""); json.hasNext(); ) {
            String key = oneOf("limit", json.nextName(), LIMITS);
            String problem = "\"" + key + "\" must be a number above zero.";
            expect(JsonToken.NUMBER, problem);
            long value = (long) Double.parseDouble(json.nextString());
            if (value <= 0) {
                throw invalid(problem);
            }
            given.put(key, value);
        }
        json.endObject();
        return new Limits(
                given.getOrDefault(LIMITS.get(0), Limits.DEFAULT.partitionBytes()),
                given.getOrDefault(LIMITS.get(1), Limits.DEFAULT.partitionRows()));
    }

    private Map<String, String> severities() throws IOException, Invalid {
        Map<String, String> severities = new HashMap<>();
        for (open("\"rules\""); json.hasNext(); ) {
            String rule = oneOf(
                    "rule",
                    json.nextName(),
                    Rules.ids().stream().map(RuleId::id).toList());
            severities.put(rule, oneOf("severity", string(rule), List.of("error", "warning", "info", "off")));
        }
        json.endObject();
        return Map.copyOf(severities);
    }

    private void open(String what) throws IOException, Invalid {
        expect(JsonToken.BEGIN_OBJECT, what + " must be an object, in braces.");
        json.beginObject();
    }

    private String string(String key) throws IOException, Invalid {
        expect(JsonToken.STRING, "\"" + key + "\" needs a string in double quotes.");
        return json.nextString();
    }

    private String oneOf(String noun, String value, List<String> known) throws Invalid {
        if (!known.contains(value)) {
            throw unknown(noun, value, known);
        }
        return value;
    }

    private Invalid unknown(String noun, String value, List<String> known) {
        String meant = Spelling.closest(value, known);
        String hint = meant != null
                ? " Did you mean \"" + meant + "\"?"
                : known.size() < 10 ? " Use " + Prose.or(known) + "." : "";
        return invalid("There is no " + noun + " \"" + value + "\"." + hint);
    }

    private void expect(JsonToken token, String problem) throws IOException, Invalid {
        if (json.peek() != token) {
            throw invalid(problem);
        }
    }

    private Invalid invalid(String problem) {
        return new Invalid(problem, json.toString());
    }
}

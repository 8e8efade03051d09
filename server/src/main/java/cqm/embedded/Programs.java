package cqm.embedded;

import cqm.parse.Excerpt;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads any file in view: a script as it is, and a program as the CQL in its strings. */
public final class Programs {
    /** In sentence case it is prose. */
    private static final Pattern STATEMENT = Pattern.compile(
            "\\s*+(SELECT|INSERT|UPDATE|DELETE|BEGIN|TRUNCATE|select|insert|update|delete|begin|truncate)\\s");

    private static final Pattern WORTH_SCANNING =
            Pattern.compile("(?i)[\"'`|]\\s*+(select|insert|update|delete|begin|truncate)[\\s\\\\]|cql|cassandraql");
    private static final Pattern CASSANDRA_DRIVER = Pattern.compile(
            "com\\.datastax|data\\.cassandra|org\\.apache\\.cassandra|gocql|cassandra-driver|(from|import)\\s+(cassandra|acsylla|scyllapy)\\b|CqlSession|scylladb");
    private static final Pattern SQL_DRIVER = Pattern.compile(
            "(?m)^[ \\t]*+(import|from)\\s[^\\n]{0,200}?"
                    + "(java\\.sql\\.(?!Timestamp|Date|Time\\b)|javax\\.sql|\\.persistence\\b|\\bjdbc\\b|\\.jpa\\b|jooq|jdbi|ibatis|r2dbc|androidx\\.room|\\bslick\\b|\\bdoobie\\b|\\banorm\\b|scalikejdbc"
                    + "|\\b(psycopg2?|sqlite3|sqlalchemy|pymysql|asyncpg|pyodbc|MySQLdb|duckdb|mysql\\.connector|django\\.db)\\b)"
                    + "|\"(database/sql|gorm\\.io/|github\\.com/(jackc/pgx|jmoiron/sqlx))"
                    + "|(from\\s*|require\\()['\"](pg|postgres|mysql2?|mssql|knex|sequelize|typeorm|(better-|node:)?sqlite3?|@prisma/client)['\"/]");

    /** Format marks and the drivers' own markers are holes; a margin's bar is not part of the text. */
    private static final String MARKS =
            "%(?:\\d+\\$|\\[\\d+]|\\(\\w+\\))?[-.\\d]*[sdvqfx]|\\?\\d+|[:?]#\\{[^}]{0,200}+}";

    private static final Pattern FORMAT = Pattern.compile(
            "\\$\\{[^}]{0,200}+}|%%|(?<hole>" + MARKS + "|(?<!\\{)\\{\\w*})|(?m:^)[ \\t]*+(?<skip>\\|)");
    private static final Pattern BRACE_FORMAT =
            Pattern.compile("\\$\\{hole}|(?<skip>[{}])\\k<skip>|(?<hole>" + MARKS + "|\\{[^{}]*})");
    private static final String END = "\n;\n";

    private Programs() {}

    public static boolean isProgram(FileId file) {
        return Host.ofFile(file.path()) != null;
    }

    public static SourceFile parse(FileId id, String text) {
        Host host = Host.ofFile(id.path());
        return host == null ? SourceFile.parse(id, text) : gather(id, host, Lines.of(text), List.of());
    }

    /** The edit is to the file as it is saved. */
    public static SourceFile edited(SourceFile file, TextEdit edit) {
        Host host = Host.ofFile(file.id().path());
        return host == null
                ? file.edited(edit)
                : gather(file.id(), host, file.lines().host().edited(edit), file.segments());
    }

    /** The edits are to the file's CQL, and each must be one that {@link Lines#inHost(TextEdit)} can make. */
    public static SourceFile edited(SourceFile file, List<TextEdit> edits) {
        Lines lines = file.lines();
        return withText(
                file,
                TextEdit.applyAll(
                        edits.stream()
                                .map(edit -> Objects.requireNonNull(lines.inHost(edit)))
                                .distinct()
                                .toList(),
                        lines.host().text()));
    }

    public static SourceFile withText(SourceFile file, String text) {
        String old = file.lines().host().text();
        return text.equals(old) ? file : edited(file, TextEdit.between(old, text));
    }

    private static SourceFile gather(FileId id, Host host, Lines program, List<Segment> old) {
        List<Concatenations.Chain> chains =
                WORTH_SCANNING.matcher(program.text()).find() ? new Concatenations(host, program).all() : List.of();
        chains = chains.stream()
                .filter(chain -> !chain.parts().isEmpty() && (chain.isMarked() || startsStatement(chain)))
                .toList();
        boolean nearDriver =
                !chains.isEmpty() && CASSANDRA_DRIVER.matcher(program.text()).find();
        boolean usesSql = !chains.isEmpty()
                && !nearDriver
                && SQL_DRIVER.matcher(program.text()).find();
        Map<String, Deque<Segment>> reusable = new HashMap<>();
        old.forEach(segment -> reusable.computeIfAbsent(segment.text(), text -> new ArrayDeque<>())
                .add(segment));

        MappedText all = new MappedText();
        List<Segment> segments = new ArrayList<>();
        List<Excerpt> excerpts = new ArrayList<>();
        for (Concatenations.Chain chain : chains) {
            MappedText whole = new MappedText();
            chain.parts().forEach(whole::append);
            whole = whole.replacing(chain.isFormat() ? BRACE_FORMAT : FORMAT);
            if (whole.length() == 0 || (usesSql && !chain.isMarked())) {
                continue;
            }
            String cql = whole.toString();
            List<Segment> parsed = segments(id, cql, reusable);
            boolean clausesFollow = cql.stripTrailing().endsWith(MappedText.HOLE)
                    && parsed.stream().anyMatch(segment -> !segment.errors().isEmpty());
            if (clausesFollow && cql.lastIndexOf(MappedText.HOLE) > 0) {
                cql = cql.substring(0, cql.lastIndexOf(MappedText.HOLE));
                parsed = segments(id, cql, reusable);
            }
            int start = all.length();
            all.copy(whole, 0, cql.length());
            all.appendUnwritten(END);
            segments.addAll(parsed);
            excerpts.add(new Excerpt(
                    new Span(start, all.length()),
                    chain.isMarked(),
                    nearDriver,
                    whole.hasHoles(),
                    chain.isOpenEnded() || clausesFollow));
        }
        return SourceFile.gathered(id, Lines.of(all.toString()).within(all.map(program)), segments, excerpts);
    }

    private static boolean startsStatement(Concatenations.Chain chain) {
        StringBuilder head = new StringBuilder();
        chain.parts().stream()
                .limit(8)
                .takeWhile(part -> !part.isHole())
                .forEach(part ->
                        head.append(part.text(), 0, Math.min(200, part.text().length())));
        return STATEMENT.matcher(head.toString().replace('|', ' ')).lookingAt();
    }

    private static List<Segment> segments(FileId id, String cql, Map<String, Deque<Segment>> reusable) {
        Segment same = reusable.getOrDefault(cql + END, new ArrayDeque<>()).poll();
        return same != null ? List.of(same) : SourceFile.parse(id, cql + END).segments();
    }
}

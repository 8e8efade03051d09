package cqm.analysis;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.text.Span;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a file that is not CQL at all, so that it gets one finding instead of an error on every line. */
final class OtherLanguageDetector {
    private static final int STATEMENTS_READ = 20;
    private static final Pattern CYPHER =
            Pattern.compile("(?im)^[ \\t]*+((optional\\s+)?match|merge|create)\\s*(\\w+\\s*=\\s*)?\\("
                    + "|^[ \\t]*+(load\\s+csv|unwind\\s|call\\s+[\\w.]+\\(|(create|drop)\\s+constraint\\s|using\\s+periodic\\s|:param\\s|:begin)"
                    + "|^[ \\t]*+create\\s+(\\w+\\s+)?index\\s[^;]{0,80}(on\\s+:|for\\s*\\()");
    private static final Pattern CLINICAL = Pattern.compile("(?m)^[ \\t]*+(library\\s+[\\w\".-]+(\\s+version\\s|\\s*$)"
            + "|using\\s+(FHIR|QDM|QUICK|QICore|USCore)\\b|define\\s+(\"|function\\s|\\w+\\s*:)|valueset\\s+\")");

    private OtherLanguageDetector() {}

    /** A finding for the file's first segment, or null if the file is CQL. */
    static @Nullable Finding check(SourceFile file) {
        List<Segment> head = file.segments()
                .subList(0, Math.min(STATEMENTS_READ, file.segments().size()));
        List<Segment> broken =
                head.stream().filter(segment -> !segment.errors().isEmpty()).toList();
        if (broken.isEmpty()) {
            return null;
        }
        if (head.get(0).text().indexOf('\0') >= 0) {
            return CommonRuleId.SYNTAX_ERROR
                    .error(Span.at(0), "This file is not UTF-8 text: it has zero bytes, as UTF-16 and binary files do.")
                    .withHelp("Save it as UTF-8.");
        }
        if (head.stream()
                .anyMatch(segment -> segment.errors().isEmpty()
                        && (segment.statement() instanceof Dml || segment.statement() instanceof Ddl.CreateTable))) {
            return null;
        }
        String language =
                occurs(CYPHER, broken) ? "Cypher" : occurs(CLINICAL, broken) ? "Clinical Quality Language" : null;
        return language == null
                ? null
                : CommonRuleId.NOT_CQL
                        .info(
                                Span.at(0),
                                "This looks like " + language + ", not Cassandra's CQL, so it is not checked.")
                        .withHelp("List it under \"exclude\" in cqm.json to silence this.");
    }

    private static boolean occurs(Pattern signs, List<Segment> segments) {
        return segments.stream()
                .anyMatch(segment -> signs.matcher(segment.text())
                        .region(0, Math.min(segment.text().length(), 20_000))
                        .find());
    }
}

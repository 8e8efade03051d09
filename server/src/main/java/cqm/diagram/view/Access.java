package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.query.BoundQuery;
import cqm.syntax.Dml;
import cqm.syntax.Name;
import cqm.syntax.Operator;
import cqm.syntax.Origin;
import cqm.syntax.Subject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which the application reads a table: a model's query, or a {@code SELECT}.
 *
 * @param number "Q1"
 * @param conditions what it searches by, without the values
 */
record Access(String number, String conditions, String documentation, Origin origin) {
    /** The model's queries by name, numbered in the order of the text, so that all views agree. */
    static Map<String, Access> of(Model model) {
        Map<String, Access> all = new LinkedHashMap<>();
        for (Query query : model.queries()) {
            all.put(
                    query.name(),
                    new Access(
                            number(all.size()),
                            conditions(query),
                            Sketch.documentation(query.notes()),
                            query.origin()));
        }
        return all;
    }

    static String number(int earlier) {
        return "Q" + (earlier + 1);
    }

    private static String conditions(Query query) {
        BoundQuery bound = query.bound();
        return bound == null
                ? query.name()
                : list(Stream.concat(
                        bound.searches().stream()
                                .map(search -> condition(search.field().name(), search.operator())),
                        bound.buckets().stream().map(bucket -> condition(bucket.name(), Operator.EQUAL))));
    }

    static String conditions(Dml.Select select) {
        return list(select.where().stream().map(relation -> {
            Subject subject = relation.subject();
            String names = subject.columns().stream().map(Name::value).collect(Collectors.joining(", "));
            String searched = subject instanceof Subject.Single
                    ? names
                    : subject instanceof Subject.CustomIndex custom
                            ? "expr(" + custom.index().value() + ")"
                            : (subject instanceof Subject.Token ? "token(" : "(") + names + ")";
            return condition(searched, relation.operator());
        }));
    }

    private static String condition(String subject, Operator operator) {
        return operator == Operator.EQUAL ? subject : subject + " " + (operator.isRange() ? "range" : operator.cql());
    }

    private static String list(Stream<String> conditions) {
        String text = conditions.distinct().collect(Collectors.joining(", "));
        return text.isEmpty() ? "all rows" : "by " + text;
    }

    Box.Label label(String text, Sketch sketch) {
        return sketch.label(text, documentation, origin);
    }
}

package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.query.BoundQuery;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Operator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A query as a diagram shows it: an arrow with a label such as "Q1" and the columns that it searches by. It stands for
 * a query declared in a {@code .cqm} file, or for a plain {@code SELECT}.
 *
 * @param number "Q1"
 * @param conditions what it searches by, without the values
 */
record AccessPattern(String number, String conditions, String documentation, Origin origin) {
    /** The model's queries by name, numbered in the order of the text, so that all views agree. */
    static Map<String, AccessPattern> of(Model model) {
        Map<String, AccessPattern> all = new LinkedHashMap<>();
        for (ModelQuery query : model.queries()) {
            all.put(
                    query.name(),
                    new AccessPattern(
                            number(all.size()),
                            conditions(query),
                            PictureBuilder.documentation(query.notes()),
                            query.origin()));
        }
        return all;
    }

    static String number(int earlier) {
        return "Q" + (earlier + 1);
    }

    private static String conditions(ModelQuery query) {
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
            ColumnReference subject = relation.subject();
            String names = subject.columns().stream().map(Name::value).collect(Collectors.joining(", "));
            String searched = subject instanceof ColumnReference.Single
                    ? names
                    : subject instanceof ColumnReference.CustomIndex custom
                            ? "expr(" + custom.index().value() + ")"
                            : (subject instanceof ColumnReference.Token ? "token(" : "(") + names + ")";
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

    Box.Label label(String text, PictureBuilder sketch) {
        return sketch.label(text, documentation, origin);
    }
}

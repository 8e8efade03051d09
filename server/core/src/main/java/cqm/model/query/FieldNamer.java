package cqm.model.query;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each value in one query a column name: its alias, or else the name of the first path that asks for it. */
final class FieldNamer {
    private final RowSource rows;
    private final Map<ColumnValue, Name> aliases = new HashMap<>();
    private final Map<ColumnValue, QueryField> byValue = new HashMap<>();
    private final Map<String, QueryField> byName = new HashMap<>();

    FieldNamer(RowSource rows) {
        this.rows = rows;
    }

    /** Records an {@code AS}. It must be called before the value's field is asked for. */
    void alias(ColumnValue value, Name alias) {
        Name earlier = aliases.putIfAbsent(rows.canonical(value), alias);
        if (earlier != null && !earlier.value().equals(alias.value())) {
            throw new RefusedException(ModelRuleId.COLUMN_COLLISION
                    .error(
                            alias.span(),
                            rows.code(value) + " is already named " + Identifiers.code(earlier.value()) + ".")
                    .withHelp("The table stores it in one column, so keep one of the two names."));
        }
    }

    /** The fields of the attributes that a path stands for. */
    List<QueryField> of(MemberPath path, Span span) {
        return rows.types().attributes(path).stream()
                .map(attribute -> of(new ColumnValue.Attribute(attribute), attribute.columnName(), span))
                .toList();
    }

    QueryField of(ColumnValue value, String derivedName, Span span) {
        ColumnValue canonical = rows.canonical(value);
        QueryField field = byValue.get(canonical);
        if (field == null) {
            Name alias = aliases.get(canonical);
            field = new QueryField(alias == null ? derivedName : alias.value(), value, span);
            QueryField other = byName.putIfAbsent(field.name(), field);
            if (other != null) {
                throw new RefusedException(collision(other, field));
            }
            byValue.put(canonical, field);
        }
        return field;
    }

    private Finding collision(QueryField first, QueryField second) {
        ColumnValue renamed = second.value() instanceof ColumnValue.Attribute ? second.value() : first.value();
        String help = "Keep one of them, or give one another name.";
        if (renamed instanceof ColumnValue.Attribute attribute) {
            help = "Name one of them with AS: `SELECT "
                    + renamed.textFrom(rows.from().name()) + " AS "
                    + MemberPath.snakeCase(attribute.path().root()) + "_" + second.name() + "`.";
        }
        return ModelRuleId.COLUMN_COLLISION
                .error(
                        second.span(),
                        rows.code(first.value()) + " and " + rows.code(second.value()) + " would both be the column "
                                + Identifiers.code(second.name()) + ".")
                .withHelp(help);
    }
}

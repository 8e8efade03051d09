package cqm.model.query;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.model.concept.ModelRule;
import cqm.model.concept.Path;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each value in one query a column name: its alias, or else the name of the first path that asks for it. */
final class Fields {
    private final Rows rows;
    private final Map<Value, Name> aliases = new HashMap<>();
    private final Map<Value, Field> byValue = new HashMap<>();
    private final Map<String, Field> byName = new HashMap<>();

    Fields(Rows rows) {
        this.rows = rows;
    }

    /** Records an {@code AS}. It must be called before the value's field is asked for. */
    void alias(Value value, Name alias) {
        Name earlier = aliases.putIfAbsent(rows.canonical(value), alias);
        if (earlier != null && !earlier.value().equals(alias.value())) {
            throw new Refused(ModelRule.COLUMN_COLLISION
                    .error(
                            alias.span(),
                            rows.code(value) + " is already named " + Identifiers.code(earlier.value()) + ".")
                    .withHelp("The table stores it in one column, so keep one of the two names."));
        }
    }

    /** The fields of the attributes that a path stands for. */
    List<Field> of(Path path, Span span) {
        return rows.types().attributes(path).stream()
                .map(attribute -> of(new Value.Attribute(attribute), attribute.columnName(), span))
                .toList();
    }

    Field of(Value value, String derivedName, Span span) {
        Value canonical = rows.canonical(value);
        Field field = byValue.get(canonical);
        if (field == null) {
            Name alias = aliases.get(canonical);
            field = new Field(alias == null ? derivedName : alias.value(), value, span);
            Field other = byName.putIfAbsent(field.name(), field);
            if (other != null) {
                throw new Refused(collision(other, field));
            }
            byValue.put(canonical, field);
        }
        return field;
    }

    private Finding collision(Field first, Field second) {
        Value renamed = second.value() instanceof Value.Attribute ? second.value() : first.value();
        String help = "Keep one of them, or give one another name.";
        if (renamed instanceof Value.Attribute attribute) {
            help = "Name one of them with AS: `SELECT "
                    + renamed.textFrom(rows.from().name()) + " AS "
                    + Path.snakeCase(attribute.path().root()) + "_" + second.name() + "`.";
        }
        return ModelRule.COLUMN_COLLISION
                .error(
                        second.span(),
                        rows.code(first.value()) + " and " + rows.code(second.value()) + " would both be the column "
                                + Identifiers.code(second.name()) + ".")
                .withHelp(help);
    }
}

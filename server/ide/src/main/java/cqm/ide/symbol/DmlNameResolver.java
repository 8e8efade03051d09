package cqm.ide.symbol;

import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names in a read or a write. It tracks the types of values, to know which user type a field belongs to.
 */
final class DmlNameResolver {
    private final SchemaNameResolver names;
    private final @Nullable Table table;

    DmlNameResolver(SchemaNameResolver names, @Nullable Table table) {
        this.names = names;
        this.table = table;
    }

    static void resolve(Dml.OnTable statement, SchemaNameResolver names) {
        Table table = names.table(statement.table());
        if (table != null) {
            names.typesAreIn(table.name().keyspace());
        }
        new DmlNameResolver(names, table).statement(statement);
    }

    private void statement(Dml.OnTable statement) {
        statement.where().forEach(this::relation);
        if (statement instanceof Dml.Select select) {
            select.selectors().forEach(selector -> value(selector.value(), CqlType.UNKNOWN));
            select.groupBy().forEach(group -> value(group, CqlType.UNKNOWN));
            select.orderBy().forEach(ordering -> value(ordering.nearestTo(), names.column(ordering.column(), table)));
        } else if (statement instanceof Dml.Insert insert) {
            values(insert.values(), columns(insert.columns()));
            value(insert.json(), CqlType.UNKNOWN);
        } else if (statement instanceof Dml.Update update) {
            update.assignments().forEach(this::assignment);
        } else if (statement instanceof Dml.Delete delete) {
            delete.subjects().forEach(this::subject);
        }
        if (statement instanceof Dml.Modification modification) {
            modification.conditions().relations().forEach(this::relation);
            value(modification.using().ttl(), CqlType.UNKNOWN);
            value(modification.using().timestamp(), CqlType.UNKNOWN);
        }
    }

    private void assignment(Dml.Assignment assignment) {
        value(assignment.value(), subject(assignment.subject()));
        if (assignment.operand() != null) {
            names.column(assignment.operand(), table);
        }
    }

    private void relation(Relation relation) {
        CqlType type = subject(relation.subject());
        if (relation.operator() == Operator.IN && relation.value() instanceof Expr.TupleOf listed) {
            listed.elements().forEach(element -> value(element, type));
        } else {
            value(
                    relation.value(),
                    switch (relation.operator()) {
                        case CONTAINS -> element(type);
                        case CONTAINS_KEY -> key(type);
                        default -> type;
                    });
        }
    }

    private CqlType subject(ColumnReference subject) {
        List<CqlType> types = columns(subject.columns());
        if (subject instanceof ColumnReference.Field field) {
            return names.field(field.field(), types.get(0));
        } else if (subject instanceof ColumnReference.Element element) {
            value(element.key(), key(types.get(0)));
            return element(types.get(0));
        } else if (subject instanceof ColumnReference.CustomIndex custom && table != null) {
            names.index(custom.index(), table);
        }
        return subject instanceof ColumnReference.Whole ? types.get(0) : new CqlType.TupleOf(types);
    }

    private List<CqlType> columns(List<Name> columns) {
        return columns.stream().map(column -> names.column(column, table)).toList();
    }

    private void values(List<Expr> values, List<CqlType> wanted) {
        for (int i = 0; i < values.size(); i++) {
            value(values.get(i), i < wanted.size() ? wanted.get(i) : CqlType.UNKNOWN);
        }
    }

    /** Resolves the names in a value, and returns its type as far as those names show it. */
    CqlType value(@Nullable Expr value, CqlType wanted) {
        if (value instanceof Expr.Column column) {
            return names.column(column.name(), table);
        } else if (value instanceof Expr.Field field) {
            return names.field(field.field(), value(field.owner(), CqlType.UNKNOWN));
        } else if (value instanceof Expr.Element element) {
            CqlType owner = value(element.owner(), CqlType.UNKNOWN);
            value(element.key(), key(owner));
            return element(owner);
        } else if (value instanceof Expr.Slice slice) {
            CqlType owner = value(slice.owner(), CqlType.UNKNOWN);
            value(slice.from(), key(owner));
            value(slice.to(), key(owner));
            return owner;
        } else if (value instanceof Expr.Hint hint) {
            CqlType type = names.type(hint.type());
            value(hint.value(), type);
            return type;
        } else if (value instanceof Expr.Call call) {
            return call(call);
        } else if (value instanceof Expr.TupleOf tuple) {
            boolean isBracketed = tuple.elements().size() == 1 && !(wanted instanceof CqlType.TupleOf);
            if (isBracketed) {
                return value(tuple.elements().get(0), wanted);
            }
            values(tuple.elements(), wanted.parts());
        } else {
            composite(value, wanted);
        }
        return wanted;
    }

    private void composite(@Nullable Expr value, CqlType wanted) {
        if (value instanceof Expr.FieldsOf fields) {
            fields.entries().forEach(entry -> value(entry.value(), names.field(entry.field(), wanted)));
        } else if (value instanceof Expr.MapOf map) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                value(entry.key(), key(wanted));
                value(entry.value(), element(wanted));
            }
        } else if (value instanceof Expr.ListOf list) {
            list.elements().forEach(element -> value(element, key(wanted)));
        } else if (value instanceof Expr.SetOf set) {
            // The set may be keys that are subtracted from a map, so its elements have the key's type.
            set.elements().forEach(element -> value(element, key(wanted)));
        } else if (value instanceof Expr.Arithmetic sum) {
            value(sum.left(), wanted);
            value(sum.right(), wanted);
        } else if (value instanceof Expr.Negation negation) {
            value(negation.value(), wanted);
        } else if (value instanceof Expr.Cast cast) {
            value(cast.value(), CqlType.UNKNOWN);
        }
    }

    private CqlType call(Expr.Call call) {
        UserFunctions.Overload overload = names.function(call.function()).stream()
                .filter(each -> each.parameters().size() == call.arguments().size())
                .findFirst()
                .orElse(null);
        values(call.arguments(), overload == null ? List.of() : overload.parameters());
        return overload == null ? CqlType.UNKNOWN : overload.returns();
    }

    private static CqlType key(CqlType collection) {
        return collection.parts().isEmpty()
                ? CqlType.UNKNOWN
                : collection.parts().get(0);
    }

    private static CqlType element(CqlType collection) {
        return collection instanceof CqlType.MapOf map ? map.value() : key(collection);
    }
}

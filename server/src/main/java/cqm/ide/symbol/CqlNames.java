package cqm.ide.symbol;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.schema.WrittenTypes;
import cqm.semantics.types.Expressions;
import cqm.semantics.types.NativeFunction;
import cqm.semantics.types.NativeFunctions;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import cqm.syntax.Relation;
import cqm.syntax.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the names in reads, writes, values and types. */
final class CqlNames {
    private final Catalog catalog;
    private final List<Occurrence> found;

    CqlNames(Catalog catalog, List<Occurrence> found) {
        this.catalog = catalog;
        this.found = found;
    }

    void add(Name name, Symbol symbol) {
        found.add(new Occurrence(name.span(), symbol));
    }

    void statement(Dml.OnTable statement) {
        Table table = catalog.table(statement.table());
        if (table == null) {
            return;
        }
        add(statement.table().name(), new Symbol.OfTable(table));
        if (statement instanceof Dml.Select select) {
            select.selectors().forEach(selector -> value(selector.value(), table));
            relations(select.where(), table);
            select.groupBy().forEach(group -> value(group, table));
            select.orderBy().forEach(ordering -> column(ordering.column(), table));
        } else if (statement instanceof Dml.Insert insert) {
            insert.columns().forEach(name -> column(name, table));
            insert.values().forEach(value -> value(value, table));
        } else if (statement instanceof Dml.Update update) {
            update.assignments().forEach(assignment -> assignment(assignment, table));
            relations(update.where(), table);
        } else if (statement instanceof Dml.Delete delete) {
            delete.subjects().forEach(subject -> column(subject.column(), table));
            relations(delete.where(), table);
        }
        if (statement instanceof Dml.Modification modification) {
            relations(modification.conditions().relations(), table);
        }
    }

    private void assignment(Dml.Assignment assignment, Table table) {
        column(assignment.subject().column(), table);
        if (assignment.operand() != null) {
            column(assignment.operand(), table);
        }
        value(assignment.value(), table);
    }

    private void relations(List<Relation> relations, Table table) {
        for (Relation relation : relations) {
            relation.subject().columns().forEach(name -> column(name, table));
            value(relation.value(), table);
        }
    }

    void column(Name name, @Nullable Table table) {
        Column column = table == null ? null : table.column(name.value());
        if (table != null && column != null) {
            add(name, new Symbol.OfColumn(table, column));
        }
    }

    private void value(Expr whole, Table table) {
        Expressions.walk(whole, part -> part(part, table));
    }

    private void part(Expr value, Table table) {
        if (value instanceof Expr.Column column) {
            column(column.name(), table);
        } else if (value instanceof Expr.Hint hint) {
            type(hint.type());
        } else if (value instanceof Expr.Call call) {
            NativeFunction function = NativeFunctions.named(call.function());
            if (function != null) {
                add(call.function().name(), new Symbol.OfFunction(function));
            }
        }
    }

    void type(TypeRef written) {
        if (written instanceof TypeRef.Named named) {
            if (named.arguments().isEmpty() && WrittenTypes.of(named, catalog.keyspace()) instanceof CqlType.User) {
                userType(named.name(), catalog);
            }
            named.arguments().forEach(this::type);
        }
    }

    void userType(QualifiedName name, Catalog in) {
        UserType type = in.find(UserType.class, catalog.resolve(name));
        if (type != null) {
            add(name.name(), new Symbol.OfUserType(type));
        }
    }
}

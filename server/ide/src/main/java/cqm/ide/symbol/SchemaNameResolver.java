package cqm.ide.symbol;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.IndexName;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.schema.TypeResolver;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up names in the schema, and records each one that it finds as an {@link Occurrence}. */
final class SchemaNameResolver {
    private final Catalog catalog;
    private final List<Occurrence> found;
    private String typeKeyspace;

    SchemaNameResolver(Catalog catalog, List<Occurrence> found) {
        this.catalog = catalog;
        this.found = found;
        this.typeKeyspace = catalog.keyspace();
    }

    /**
     * Sets the keyspace for user types that are written without one: the keyspace of the enclosing table or definition.
     */
    void typesAreIn(String keyspace) {
        typeKeyspace = keyspace;
    }

    void add(Name name, Symbol symbol) {
        found.add(new Occurrence(name.span(), symbol));
    }

    @Nullable
    Table table(QualifiedName name) {
        keyspace(name.keyspace());
        Table table = catalog.table(name);
        if (table != null) {
            add(name.name(), new Symbol.OfTable(table));
        }
        return table;
    }

    /** Records a column's name, and returns the column's type if it is known. */
    CqlType column(Name name, @Nullable Table table) {
        Column column = table == null ? null : table.column(name.value());
        if (table == null || column == null) {
            return CqlType.UNKNOWN;
        }
        add(name, new Symbol.OfColumn(table, column));
        return column.type();
    }

    CqlType field(Name name, CqlType owner) {
        return field(name, owner instanceof CqlType.User user ? catalog.find(UserType.class, user.name()) : null);
    }

    CqlType field(Name name, @Nullable UserType owner) {
        CqlType type = owner == null ? null : owner.fields().get(name.value());
        if (owner == null || type == null) {
            return CqlType.UNKNOWN;
        }
        add(name, new Symbol.OfField(owner, name.value(), type));
        return type;
    }

    /** Records a function's name, and returns its overloads if it is a user-defined function. */
    List<UserFunctions.Overload> function(QualifiedName name) {
        keyspace(name.keyspace());
        NativeFunction builtIn = NativeFunctions.named(name);
        if (builtIn != null) {
            add(name.name(), new Symbol.OfFunction(builtIn));
            return List.of();
        }
        UserFunctions own = catalog.find(UserFunctions.class, ObjectName.of(name, typeKeyspace));
        if (own == null) {
            return List.of();
        }
        add(name.name(), new Symbol.OfObject(own));
        return own.overloads();
    }

    CqlType type(TypeRef written) {
        CqlType type = TypeResolver.of(written, typeKeyspace);
        if (written instanceof TypeRef.Named named) {
            if (named.arguments().isEmpty() && type instanceof CqlType.User user) {
                keyspace(named.name().keyspace());
                userType(named.name().name(), catalog.find(UserType.class, user.name()));
            }
            named.arguments().forEach(this::type);
        }
        return type;
    }

    @Nullable
    UserType userType(QualifiedName name, Catalog in) {
        return userType(name.name(), in.find(UserType.class, catalog.resolve(name)));
    }

    private @Nullable UserType userType(Name name, @Nullable UserType type) {
        if (type != null) {
            add(name, new Symbol.OfUserType(type));
        }
        return type;
    }

    void keyspace(@Nullable Name name) {
        if (name != null) {
            keyspace(name, catalog);
        }
    }

    void keyspace(Name name, Catalog in) {
        object(name, in.find(Keyspace.class, ObjectName.ofKeyspace(name.value())));
    }

    void object(Class<? extends SchemaObject> kind, QualifiedName name, Catalog in) {
        object(name.name(), in.find(kind, catalog.resolve(name)));
    }

    void index(Name name, Table table) {
        object(name, catalog.find(IndexName.class, new ObjectName(table.name().keyspace(), name.value())));
    }

    private void object(Name name, @Nullable SchemaObject object) {
        if (object != null) {
            add(name, new Symbol.OfObject(object));
        }
    }
}

package cqm.syntax.tree;

import cqm.syntax.names.QualifiedName;
import cqm.text.Span;
import java.util.List;

/** A type as it is written. The schema checks later that the type exists and takes these arguments. */
public sealed interface TypeRef {
    Span span();

    /** A native, collection or user type, or in a model an entity: {@code int}, {@code frozen<ks.address>}. */
    record Named(QualifiedName name, List<TypeRef> arguments, Span span) implements TypeRef {}

    /** A number among a type's arguments, as in {@code vector<float, 3>}. */
    record Dimension(String digits, Span span) implements TypeRef {}

    /** A Java class in quotes. */
    record Custom(String className, Span span) implements TypeRef {}

    /** A placeholder, or a type that is missing from a half-typed definition. */
    record Unknown(Span span) implements TypeRef {}
}

package cqm.semantics.types;

/** How well a value suits a type. An exact fit settles the choice among overloads. */
public enum TypeFit {
    NONE,
    LOOSE,
    EXACT;

    public static TypeFit looseIf(boolean fits) {
        return fits ? LOOSE : NONE;
    }

    public TypeFit and(TypeFit other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public boolean holds() {
        return this != NONE;
    }
}

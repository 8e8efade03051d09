package cqm.semantics.types;

/** How well a value suits a type. An exact fit settles the choice among overloads. */
enum Fit {
    NONE,
    LOOSE,
    EXACT;

    static Fit looseIf(boolean fits) {
        return fits ? LOOSE : NONE;
    }

    Fit and(Fit other) {
        return compareTo(other) <= 0 ? this : other;
    }

    boolean holds() {
        return this != NONE;
    }
}

package cqm.syntax.tree;

/** The comparison operators of a condition after {@code WHERE} or {@code IF}. */
public enum Operator {
    EQUAL("="),
    NOT_EQUAL("!="),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    IN("IN"),
    CONTAINS("CONTAINS"),
    CONTAINS_KEY("CONTAINS KEY"),
    LIKE("LIKE"),
    IS_NOT("IS NOT");

    private final String cql;

    Operator(String cql) {
        this.cql = cql;
    }

    public String cql() {
        return cql;
    }

    public boolean isLowerBound() {
        return this == GREATER || this == AT_LEAST;
    }

    public boolean isRange() {
        return isLowerBound() || this == LESS || this == AT_MOST;
    }
}

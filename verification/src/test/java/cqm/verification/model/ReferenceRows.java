package cqm.verification.model;

import java.util.Collection;
import java.util.List;

/**
 * The reference for which rows a random query's table should hold. A path is a type's name and then members' names,
 * with dots between them.
 *
 * @param joins pairs of paths that must be equal
 * @param elements the collections that give a row for each element
 */
record ReferenceRows(List<String> sources, List<List<String>> joins, List<Test> filters, List<String> elements) {
    /** The operand of {@code IN} is a list. */
    record Test(String path, String operator, Object operand) {
        boolean passes(Object value) {
            if (value == null) {
                return false;
            }
            return switch (operator) {
                case "=" -> value.equals(operand);

                case "IN" -> ((List<?>) operand).contains(value);
                case "CONTAINS" -> ((Collection<?>) value).contains(operand);
                case "<" -> SampleValues.compare(value, operand) < 0;
                case "<=" -> SampleValues.compare(value, operand) <= 0;
                case ">" -> SampleValues.compare(value, operand) > 0;
                case ">=" -> SampleValues.compare(value, operand) >= 0;
                default -> throw new IllegalArgumentException(operator);
            };
        }
    }
}

package cqm.diagram.view;

import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.RowCondition;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Operator;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes sample values as the data view shows them. Times are in UTC. */
final class CellText {
    private static final int LONGEST_CELL = 26;
    private static final int LONGEST_TOOLTIP = 200;

    /** So many characters of a uuid are enough to tell it from the others. */
    private static final int UUID_START = 8;

    private static final DateTimeFormatter SECONDS =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter MILLISECONDS =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private CellText() {}

    /** Short enough for a cell. A timeuuid is shown with its time, since that is what it sorts by. */
    static String brief(@Nullable Datum value) {
        if (value == null) {
            return "null";
        }
        Instant time = value.instant();
        CqlType type = value.type();
        if (time != null && type == NativeType.DATE) {
            return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
        } else if (time != null && type == NativeType.TIMESTAMP) {
            return (time.get(ChronoField.MILLI_OF_SECOND) == 0 ? SECONDS : MILLISECONDS).format(time);
        } else if (value.bytes() != null && (type == NativeType.UUID || type == NativeType.TIMEUUID)) {
            return cut(value.text(), UUID_START + 1) + (time == null ? "" : " " + SECONDS.format(time));
        }
        return value.text().isBlank() ? value.cql() : cut(value.text().replaceAll("\\s", " "), LONGEST_CELL);
    }

    /** "name = 'Ada'", for a tooltip. */
    static String whole(Column column, @Nullable Datum value) {
        return column.name() + " = " + (value == null ? "null" : cut(value.cql(), LONGEST_TOOLTIP));
    }

    /** A condition with the values that were chosen for its bind markers. */
    static String condition(RowCondition condition) {
        List<String> names = condition.columns().stream().map(Column::name).toList();
        String subject = condition.relation().subject() instanceof ColumnReference.Token
                ? "token(" + String.join(", ", names) + ")"
                : grouped(names);
        List<String> operands = condition.operands().stream()
                .map(operand -> grouped(operand.stream().map(CellText::brief).toList()))
                .toList();
        Operator operator = operands.size() > 1 ? Operator.IN : condition.operator();
        String values = String.join(", ", operands);
        return subject + " " + operator.cql() + " "
                + (operands.isEmpty() ? "?" : operator == Operator.IN ? "(" + values + ")" : values);
    }

    private static String grouped(List<String> items) {
        return items.size() == 1 ? items.get(0) : "(" + String.join(", ", items) + ")";
    }

    private static String cut(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
    }
}

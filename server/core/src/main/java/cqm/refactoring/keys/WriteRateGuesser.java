package cqm.refactoring.keys;

import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.OptionValues;
import cqm.sizing.PartitionKeyColumn;
import cqm.sizing.Workload;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import java.util.List;

/** A guess at how fast rows are added to a partition, based on the names of the table and its key. */
public enum WriteRateGuesser {
    /** A machine sends the rows, so they come fast. */
    MACHINE,
    /** The partition receives all the rows of a category, so they come fast. */
    CATEGORY,
    /** The rows come slowly, because people create them, or they belong to something that ends, such as an order. */
    PERSON,
    UNKNOWN;

    public static WriteRateGuesser of(Workload workload) {
        Table table = workload.table();
        NameWords subject = workload.subject();
        List<PartitionKeyColumn> parts = workload.key().stream()
                .filter(part -> part.kind() != PartitionKeyColumn.Kind.SHARD)
                .toList();
        List<String> owners =
                parts.stream().map(part -> owner(part.column(), table)).toList();
        boolean telemetry = isTelemetry(subject, table);
        boolean pours = telemetry || (subject.isAbout(WordCategory.STREAM) && !isPlanned(table));
        boolean seldom = !pours && (subject.any(WordCategory.OCCASIONAL) || listsMachines(subject, table));
        boolean machine = owners.stream().anyMatch(WordCategory.MACHINE::has);
        boolean machineRows = pours || (!seldom && (isMeasured(table) || namesMachine(subject, owners)));

        if (owners.stream().anyMatch(WordCategory.EPISODE::has)) {
            return PERSON;
        }
        if (owners.stream().anyMatch(WordCategory.PERSON::has)) {
            return telemetry || (machine && machineRows) ? MACHINE : PERSON;
        }
        if (machine) {
            return seldom ? PERSON : MACHINE;
        }
        if (parts.size() == workload.key().size() && parts.stream().allMatch(WriteRateGuesser::isCategory)) {
            return subject.isAbout(WordCategory.REFERENCE) ? UNKNOWN : CATEGORY;
        }
        return machineRows ? MACHINE : UNKNOWN;
    }

    /** True for a table such as {@code readings}, {@code gps_data}, or {@code locations} with a latitude column. */
    private static boolean isTelemetry(NameWords subject, Table table) {
        return WordCategory.TELEMETRY.has(subject.last())
                || (subject.any(WordCategory.TELEMETRY) && subject.last().equals("data"))
                || ((subject.head().equals("location") || subject.head().equals("position")) && isMeasured(table));
    }

    private static boolean isMeasured(Table table) {
        return OptionValues.hasTimeWindows(table)
                || table.columns().values().stream().anyMatch(column -> {
                    NameWords name = NameWords.of(column.name());
                    boolean real = column.type() == NativeType.DOUBLE || column.type() == NativeType.FLOAT;
                    boolean named = (name.any(WordCategory.MEASURED) && column.type() != NativeType.BOOLEAN)
                            || name.any(WordCategory.TELEMETRY);
                    return column.role() != Column.Role.PARTITION && (real || named);
                });
    }

    /** True for a name such as {@code device_data}, or {@code asset_data}, which says only whose rows they are. */
    private static boolean namesMachine(NameWords subject, List<String> owners) {
        return subject.isAbout(WordCategory.MAYBE_MACHINE)
                ? subject.last().equals("data")
                : subject.any(WordCategory.MACHINE) && owners.stream().noneMatch(WordCategory.MAYBE_MACHINE::has);
    }

    /** True if rows are sorted by a planned time such as {@code starts_at}: they are calendar events, not a stream. */
    private static boolean isPlanned(Table table) {
        return table.clustering().stream()
                .anyMatch(column -> column.name().startsWith("starts")
                        || NameWords.of(column.name()).any(WordCategory.PLANNED));
    }

    /**
     * Returns the noun for what a partition belongs to, such as "sensor" for {@code sensor_id}. For a column that is
     * just called {@code id}, the noun comes from the table's name.
     */
    private static String owner(Column column, Table table) {
        NameWords own = NameWords.of(column.name());
        if (!own.head().isEmpty()) {
            // A topic with an id is a forum's thread; one with a name is a category.
            return own.head().equals("topic") && own.any(WordCategory.ID) ? "thread" : own.head();
        }
        NameWords name = NameWords.of(table.name().name());
        return name.all().contains("by") ? name.head() : name.all().size() > 1 ? name.first() : "";
    }

    /** True for a table such as {@code sensors_by_gateway}, whose rows are the machines and not what they send. */
    private static boolean listsMachines(NameWords subject, Table table) {
        return WordCategory.MACHINE.has(subject.last())
                && table.clustering().stream()
                        .anyMatch(column -> NameWords.of(column.name()).head().equals(subject.last()));
    }

    private static boolean isCategory(PartitionKeyColumn part) {
        NameWords name = NameWords.of(part.name());
        return switch (part.kind()) {
            case CONSTANT, FEW, CATEGORY -> true;
            default -> name.isAbout(WordCategory.FEW) || name.isAbout(WordCategory.CATEGORY);
        };
    }
}

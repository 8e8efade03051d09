package cqm.rules.advice;

import cqm.model.sizing.KeyPart;
import cqm.model.sizing.OptionValues;
import cqm.model.sizing.Sense;
import cqm.model.sizing.Words;
import cqm.model.sizing.Workload;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import java.util.List;

/** How fast rows reach a partition, going by the names of the table and its key. */
enum Pace {
    /** A machine sends them. */
    MACHINE,
    /** Everything of one kind lands there. */
    CATEGORY,
    /** People make them, or they end with what they belong to. */
    PERSON,
    UNKNOWN;

    static Pace of(Workload workload) {
        Table table = workload.table();
        Words subject = workload.subject();
        List<KeyPart> parts = workload.key().stream()
                .filter(part -> part.kind() != KeyPart.Kind.SHARD)
                .toList();
        List<String> owners =
                parts.stream().map(part -> owner(part.column(), table)).toList();
        boolean telemetry = isTelemetry(subject, table);
        boolean pours = telemetry || (subject.isAbout(Sense.STREAM) && !isPlanned(table));
        boolean seldom = !pours && (subject.any(Sense.OCCASIONAL) || listsMachines(subject, table));
        boolean machine = owners.stream().anyMatch(Sense.MACHINE::has);
        boolean machineRows = pours || (!seldom && (isMeasured(table) || namesMachine(subject, owners)));

        if (owners.stream().anyMatch(Sense.EPISODE::has)) {
            return PERSON;
        }
        if (owners.stream().anyMatch(Sense.PERSON::has)) {
            return telemetry || (machine && machineRows) ? MACHINE : PERSON;
        }
        if (machine) {
            return seldom ? PERSON : MACHINE;
        }
        if (parts.size() == workload.key().size() && parts.stream().allMatch(Pace::isCategory)) {
            return subject.isAbout(Sense.REFERENCE) ? UNKNOWN : CATEGORY;
        }
        return machineRows ? MACHINE : UNKNOWN;
    }

    /** {@code readings}, {@code gps_data}, or {@code locations} with a latitude. */
    private static boolean isTelemetry(Words subject, Table table) {
        return Sense.TELEMETRY.has(subject.last())
                || (subject.any(Sense.TELEMETRY) && subject.last().equals("data"))
                || ((subject.head().equals("location") || subject.head().equals("position")) && isMeasured(table));
    }

    private static boolean isMeasured(Table table) {
        return OptionValues.hasTimeWindows(table)
                || table.columns().values().stream().anyMatch(column -> {
                    Words name = Words.of(column.name());
                    boolean real = column.type() == NativeType.DOUBLE || column.type() == NativeType.FLOAT;
                    boolean named = (name.any(Sense.MEASURED) && column.type() != NativeType.BOOLEAN)
                            || name.any(Sense.TELEMETRY);
                    return column.role() != Column.Role.PARTITION && (real || named);
                });
    }

    /** {@code device_data}; or {@code asset_data}, which says no more than whose rows they are. */
    private static boolean namesMachine(Words subject, List<String> owners) {
        return subject.isAbout(Sense.MAYBE_MACHINE)
                ? subject.last().equals("data")
                : subject.any(Sense.MACHINE) && owners.stream().noneMatch(Sense.MAYBE_MACHINE::has);
    }

    /** Events that start at a time are in someone's calendar. */
    private static boolean isPlanned(Table table) {
        return table.clustering().stream()
                .anyMatch(column -> column.name().startsWith("starts")
                        || Words.of(column.name()).any(Sense.PLANNED));
    }

    /** What a partition belongs to. For a column that is just called {@code id}, the table's name has to say. */
    private static String owner(Column column, Table table) {
        Words own = Words.of(column.name());
        if (!own.head().isEmpty()) {
            // A topic with an id is a forum's thread; one with a name is a category.
            return own.head().equals("topic") && own.any(Sense.ID) ? "thread" : own.head();
        }
        Words name = Words.of(table.name().name());
        return name.all().contains("by") ? name.head() : name.all().size() > 1 ? name.first() : "";
    }

    /** {@code sensors_by_gateway}: the rows are the machines, not what they send. */
    private static boolean listsMachines(Words subject, Table table) {
        return Sense.MACHINE.has(subject.last())
                && table.clustering().stream()
                        .anyMatch(column -> Words.of(column.name()).head().equals(subject.last()));
    }

    private static boolean isCategory(KeyPart part) {
        Words name = Words.of(part.name());
        return switch (part.kind()) {
            case CONSTANT, FEW, CATEGORY -> true;
            default -> name.isAbout(Sense.FEW) || name.isAbout(Sense.CATEGORY);
        };
    }
}

package cqm.rules.advice;

import cqm.model.sizing.KeyPart;
import cqm.model.sizing.Sense;
import cqm.model.sizing.TableOptions;
import cqm.model.sizing.Words;
import cqm.model.sizing.Workload;
import cqm.schema.Column;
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
        boolean telemetry = Sense.TELEMETRY.has(subject.last())
                || (subject.any(Sense.TELEMETRY) && subject.last().equals("data"));
        boolean pours = telemetry || subject.isAbout(Sense.STREAM);
        boolean seldom = !pours && (subject.any(Sense.OCCASIONAL) || listsMachines(subject, table));

        if (owners.stream().anyMatch(Sense.EPISODE::has)) {
            return PERSON;
        }
        if (owners.stream().anyMatch(Sense.MACHINE::has)) {
            return seldom ? PERSON : MACHINE;
        }
        if (owners.stream().anyMatch(Sense.PERSON::has)) {
            return telemetry ? MACHINE : PERSON;
        }
        if (parts.size() == workload.key().size() && parts.stream().allMatch(Pace::isCategory)) {
            return subject.isAbout(Sense.REFERENCE) ? UNKNOWN : CATEGORY;
        }
        boolean measures = table.columns().values().stream()
                .anyMatch(column -> !column.isKey() && Words.of(column.name()).isAbout(Sense.TELEMETRY));
        return pours || (!seldom && (measures || subject.any(Sense.MACHINE) || TableOptions.hasTimeWindows(table)))
                ? MACHINE
                : UNKNOWN;
    }

    /** What a partition belongs to. For a column that is just called {@code id}, the table's name has to say. */
    private static String owner(Column column, Table table) {
        String noun = Words.of(column.name()).head();
        if (!noun.isEmpty()) {
            return noun;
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

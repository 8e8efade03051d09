package cqm.verification.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An entity or relationship of a random model, known without the help of the code under test. */
record ReferenceEntity(String name, ReferenceEntity parent, List<Part> own, long keepDays) {
    /** {@code type} is a CQL type or the name of a kind; {@code end} is empty, "one" or "many". */
    record Part(String name, String type, String end, boolean isKey, boolean isUnique) {
        boolean isReference() {
            return Character.isUpperCase(type.charAt(0));
        }

        boolean isCollection() {
            return type.contains("<");
        }

        boolean isRequired() {
            return isKey || !end.isEmpty();
        }
    }

    List<Part> parts() {
        return parent == null
                ? own
                : Stream.concat(parent.parts().stream(), own.stream()).toList();
    }

    Part part(String partName) {
        return parts().stream()
                .filter(part -> part.name.equals(partName))
                .findFirst()
                .orElseThrow();
    }

    boolean isA(String other) {
        return name.equals(other) || (parent != null && parent.isA(other));
    }

    /** The keys that it declares itself. */
    List<List<Part>> keys() {
        List<List<Part>> keys = new ArrayList<>();
        if (parent == null && own.stream().anyMatch(part -> part.isKey || part.end.equals("many"))) {
            keys.add(own.stream()
                    .filter(part -> part.isKey || part.end.equals("many"))
                    .toList());
        } else {
            own.stream().filter(part -> part.end.equals("one")).forEach(end -> keys.add(List.of(end)));
        }
        own.stream().filter(Part::isUnique).forEach(part -> keys.add(List.of(part)));
        return keys;
    }

    List<Part> key() {
        return parent == null ? keys().get(0) : parent.key();
    }

    String text() {
        String word = own.stream().anyMatch(part -> !part.end.isEmpty()) ? "relationship " : "entity ";
        return (keepDays > 0 ? "@keep(" + keepDays + " days) " : "")
                + word
                + name
                + (parent == null ? "" : " extends " + parent.name)
                + own.stream()
                        .map(part -> part.name + " " + part.end + " " + part.type + (part.isKey ? " @key" : "")
                                + (part.isUnique ? " @unique" : ""))
                        .collect(Collectors.joining(", ", " { ", " }\n"));
    }
}

package cqm.semantics.ddl.common;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.TypeClasses;
import cqm.schema.TypeResolver;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks that a type in a definition, such as {@code map<text, int>}, is valid in Cassandra, and resolves it. */
public final class TypeValidator {
    private static final Map<String, String> GENERIC = Map.of(
            "list",
            "list<text>",
            "set",
            "set<text>",
            "map",
            "map<text, int>",
            "tuple",
            "tuple<int, text>",
            "vector",
            "vector<float, 3>",
            "frozen",
            "frozen<list<text>>");

    private final String keyspace;
    private final Catalog catalog;
    private final Consumer<Finding> report;
    private boolean isValid = true;

    private TypeValidator(String keyspace, Catalog catalog, Consumer<Finding> report) {
        this.keyspace = keyspace;
        this.catalog = catalog;
        this.report = report;
    }

    /** Resolves a type that is used in {@code keyspace}. An invalid type is reported and returned as unknown. */
    public static CqlType of(TypeRef written, String keyspace, Catalog catalog, Consumer<Finding> report) {
        if (!form(written, report)) {
            return CqlType.UNKNOWN;
        }
        TypeValidator check = new TypeValidator(keyspace, catalog, report);
        check.meaning(written, false);
        return check.isValid ? TypeResolver.of(written, keyspace) : CqlType.UNKNOWN;
    }

    /** Checks what needs no schema: the number and kinds of arguments. */
    static boolean form(TypeRef written, Consumer<Finding> report) {
        Finding fault = malformed(written, false);
        if (fault != null) {
            report.accept(fault);
        }
        return fault == null;
    }

    private static @Nullable Finding malformed(TypeRef written, boolean frozen) {
        if (written instanceof TypeRef.Dimension) {
            return invalid(written, "A type is expected here; only a vector takes a number, after its element's type.");
        }
        if (written instanceof TypeRef.Custom custom) {
            String name = custom.className();
            return TypeClasses.isBuiltIn(name) || TypeClasses.isPlugIn(name.split("\\(", 2)[0])
                    ? null
                    : invalid(written, "A type in quotes names a Java class, and Cassandra has none of this name.");
        }
        if (written instanceof TypeRef.Named named
                && !isSimple(named)
                && UnknownTypes.isReserved(named.name().name())) {
            return UnknownTypes.unknown(named.name(), frozen);
        }
        if (!(written instanceof TypeRef.Named named)
                || named.arguments().isEmpty()
                || named.name().name().isTemplated()) {
            return null;
        }
        String kind = builtIn(named);
        List<TypeRef> parts = named.arguments();
        if (!GENERIC.containsKey(kind)) {
            return invalid(written, NameValidator.code(named.name().name()) + " takes no types in angle brackets.")
                    .suggesting(
                            named.name().name(),
                            parts.size() == 1 ? List.of("list", "frozen", "tuple") : List.of("map", "tuple"));
        }
        int wanted = kind.equals("tuple") ? parts.size() : kind.equals("map") || kind.equals("vector") ? 2 : 1;
        if (parts.size() != wanted || (kind.equals("vector") && !isDimension(parts.get(1)))) {
            return invalid(written, "`" + kind + "` is written like `" + GENERIC.get(kind) + "`.");
        }
        if (kind.equals("frozen") && isSimple(parts.get(0))) {
            Span inner = parts.get(0).span();
            return invalid(written, "Only a collection, a tuple or a user type can be frozen.")
                    .withFix(Fix.safe(
                            "Remove frozen",
                            SegmentEdit.of(new Span(written.span().start(), inner.start()), ""),
                            SegmentEdit.of(new Span(inner.end(), written.span().end()), "")));
        }
        return elements(named).stream()
                .map(part -> malformed(part, kind.equals("frozen")))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static boolean isDimension(TypeRef part) {
        return part instanceof TypeRef.Dimension || isTemplated(part);
    }

    private static boolean isTemplated(TypeRef written) {
        return written instanceof TypeRef.Unknown
                || (written instanceof TypeRef.Named named
                        && named.name().name().isTemplated());
    }

    private static boolean isSimple(TypeRef written) {
        return written instanceof TypeRef.Custom || NativeType.named(builtIn(written)) != null;
    }

    /**
     * Returns the name to look up among the built-in types, or an empty string if it is quoted, qualified or not a
     * name.
     */
    public static String builtIn(TypeRef written) {
        return written instanceof TypeRef.Named named
                        && named.name().keyspace() == null
                        && !named.name().name().isQuoted()
                ? named.name().name().value()
                : "";
    }

    private static List<TypeRef> elements(TypeRef.Named named) {
        return builtIn(named).equals("vector") ? named.arguments().subList(0, 1) : named.arguments();
    }

    private void meaning(TypeRef written, boolean frozen) {
        if (!(written instanceof TypeRef.Named named) || isSimple(named) || isTemplated(named)) {
            return;
        }
        List<TypeRef> parts = named.arguments();
        String kind = builtIn(named);
        if (parts.isEmpty()) {
            Finding missing = UnknownTypes.missing(named.name(), keyspace, frozen, GENERIC.get(kind), catalog);
            if (missing != null) {
                refuse(missing);
            }
        } else if (kind.equals("frozen")) {
            meaning(parts.get(0), true);
        } else if (kind.equals("vector")) {
            if (parts.get(1) instanceof TypeRef.Dimension size && !size.digits().matches("0*[1-9]\\d{0,8}")) {
                refuse(invalid(size, "A vector has at least one element, and fewer than a billion."));
            }
            meaning(parts.get(0), false);
        } else {
            for (int i = 0; i < parts.size(); i++) {
                element(
                        parts.get(i),
                        kind,
                        i == 0 && (kind.equals("set") || kind.equals("map")),
                        frozen || kind.equals("tuple"));
            }
        }
    }

    private void element(TypeRef part, String holder, boolean isSorted, boolean frozen) {
        if (builtIn(part).equals("counter")) {
            refuse(
                    invalid(part, "A " + holder + " cannot hold counters.")
                            .withHelp(
                                    "A counter is a column of its own. Make the element a clustering column, or use `bigint`."));
        } else if (isSorted && builtIn(part).equals("duration")) {
            refuse(invalid(
                    part,
                    "Durations have no order, so they cannot be "
                            + (holder.equals("set") ? "in a set." : "a map's keys.")));
        }
        boolean wasValid = isValid;
        meaning(part, frozen);
        if (isValid == wasValid
                && !frozen
                && !isTemplated(part)
                && TypeResolver.of(part, keyspace).isMultiCell()) {
            // The intended type is clear, so report the error without marking the type as unknown.
            report.accept(notFrozen(part, "A collection or user type inside a " + holder + " must be frozen."));
        }
    }

    private void refuse(Finding finding) {
        isValid &= !finding.isError();
        report.accept(finding);
    }

    public static Finding notFrozen(TypeRef written, String message) {
        Span span = written.span();
        return DdlRuleId.TYPE_NOT_FROZEN
                .error(span, message)
                .withHelp("A frozen value is stored as one cell, and is read and written whole.")
                .withFix(Fix.unsafe(
                        "Freeze the type",
                        SegmentEdit.insert(span.start(), "frozen<"),
                        SegmentEdit.insert(span.end(), ">")));
    }

    private static Finding invalid(TypeRef written, String message) {
        return DdlRuleId.INVALID_TYPE.error(written.span(), message);
    }
}

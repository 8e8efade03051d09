package cqm.semantics.restrictions;

import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.Restriction.Kind;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Decides which conditions each kind of index can answer. */
final class IndexSupport {

    private IndexSupport() {}

    /**
     * Groups the indexes that one read can use together: all storage-attached indexes form one group, and every other
     * index forms its own.
     */
    static List<List<Index>> teams(Table table) {
        List<List<Index>> teams = new ArrayList<>();
        teams.add(table.indexes().stream()
                .filter(index -> index.kind() == Index.Kind.SAI)
                .toList());
        table.indexes().stream()
                .filter(index -> index.kind() != Index.Kind.SAI)
                .forEach(index -> teams.add(List.of(index)));
        return teams;
    }

    static boolean anyServes(List<Index> indexes, Restriction restriction) {
        for (Index index : indexes) {
            if (serves(index, restriction)) {
                return true;
            }
        }
        return false;
    }

    /** Returns true if the index answers at least part of the restriction. */
    static boolean serves(Index index, Restriction restriction) {
        return restriction.columns().stream().anyMatch(column -> serves(index, restriction, column));
    }

    /** Returns true if the indexes answer the whole restriction, so that it needs no filtering. */
    static boolean cover(List<Index> team, Restriction restriction) {
        boolean several =
                restriction.kind() == Kind.CONTAINS && restriction.tests().size() > 1;
        return restriction.columns().stream()
                .allMatch(column -> team.stream()
                        .anyMatch(index ->
                                serves(index, restriction, column) && (!several || index.kind() == Index.Kind.SAI)));
    }

    static boolean isOn(Table table, Column column) {
        return table.indexes().stream().anyMatch(index -> index.column().equals(column.name()));
    }

    private static boolean serves(Index index, Restriction restriction, Column column) {
        if (index.kind() == Index.Kind.CUSTOM) {
            // A search plug-in that is declared on one column often answers for the whole row.
            return index.column().equals(column.name()) || !column.isKey() || restriction.kind() == Kind.LIKE;
        }
        if (!index.column().equals(column.name())) {
            return false;
        }
        boolean attached = index.kind() == Index.Kind.SAI;
        boolean sasi = index.kind() == Index.Kind.SASI;
        return switch (restriction.kind()) {
            case EQUAL -> !(sasi && tokenizes(index, column));
            case IN -> false;
            case RANGE ->
                sasi
                        ? !holdsText(index, column) && !mode(index).equals("CONTAINS")
                        : attached && isOrderedInSai(column);
            case CONTAINS -> restriction.tests().stream().anyMatch(test -> index.target() == target(test.operator()));
            case LIKE -> sasi && holdsText(index, column);
            case NEAREST -> attached;
        };
    }

    private static boolean isOrderedInSai(Column column) {
        CqlType type = column.type();
        if (type == NativeType.UUID) {
            return column.descending(); // Cassandra's check misses a descending column's reversed type.
        }
        return type instanceof NativeType
                ? !TypeRelations.isText(type) && type != NativeType.BOOLEAN
                : type instanceof CqlType.Unknown;
    }

    private static Ddl.IndexTarget.Kind target(Operator operator) {
        return switch (operator) {
            case CONTAINS -> Ddl.IndexTarget.Kind.VALUES;
            case CONTAINS_KEY -> Ddl.IndexTarget.Kind.KEYS;
            default -> Ddl.IndexTarget.Kind.ENTRIES;
        };
    }

    private static String mode(Index sasi) {
        return sasi.options().getOrDefault("mode", "PREFIX").toUpperCase(Locale.ROOT);
    }

    private static boolean holdsText(Index sasi, Column column) {
        String stated = sasi.options().get("is_literal");
        return stated == null
                ? TypeRelations.isText(column.type()) && !column.descending()
                : Boolean.parseBoolean(stated);
    }

    private static boolean tokenizes(Index sasi, Column column) {
        String analyzer = sasi.options().get("analyzer_class");
        boolean analyzed =
                Boolean.parseBoolean(sasi.options().getOrDefault("analyzed", String.valueOf(analyzer != null)));
        return analyzed
                && (analyzer == null
                        ? TypeRelations.isText(column.type())
                        : analyzer.endsWith(".StandardAnalyzer") || analyzer.endsWith(".DelimiterAnalyzer"));
    }

    static void requireForLike(Restriction like, Table table) {
        if (!anyServes(table.indexes(), like)) {
            throw new RefusedException(RestrictionRuleId.INDEX_REQUIRED
                    .error(
                            like.span(),
                            "LIKE needs a SASI index on the text column, and "
                                    + Identifiers.code(like.column().name()) + " has none.")
                    .withHelp("To search by prefix, make the column a clustering column and ask for a range."));
        }
    }

    /** Checks a {@code LIKE} pattern. The SASI index's mode decides where the pattern may have a {@code %}. */
    static void requirePattern(Restriction like, Table table) {
        KnownValue value = like.test().values().get(0);
        if (!(value.constant() instanceof String pattern)) {
            return;
        }
        if (pattern.isEmpty() || pattern.equals("%") || pattern.equals("%%")) {
            throw new RefusedException(
                    TypeRuleId.INVALID_VALUE.error(value.span(), "A LIKE pattern needs some text beside its `%`."));
        }
        boolean isPrefix = pattern.endsWith("%") && !pattern.startsWith("%");
        for (Index index : table.indexes()) {
            boolean matches =
                    switch (mode(index)) {
                        case "PREFIX" -> !pattern.startsWith("%");
                        case "CONTAINS" -> !(isPrefix && tokenizes(index, like.column()));
                        default -> false;
                    };
            if (matches && serves(index, like)) {
                return;
            }
        }
        throw new RefusedException(
                RestrictionRuleId.INDEX_REQUIRED
                        .error(
                                value.span(),
                                "The index on " + Identifiers.code(like.column().name())
                                        + " cannot match this pattern.")
                        .withHelp(
                                "A leading `%` needs the mode CONTAINS. With an analyzer that splits words, 'text%' needs PREFIX."));
    }

    /** Finds the custom index that {@code expr(...)} names, or refuses the query. Returns null for a placeholder. */
    static @Nullable Index plugIn(Name name, Table table) {
        for (Index index : table.indexes()) {
            if (index.name().equals(name.value()) && index.kind() == Index.Kind.CUSTOM) {
                return index;
            }
        }
        if (name.isTemplated()) {
            return null;
        }
        throw new RefusedException(RestrictionRuleId.INDEX_REQUIRED.error(
                name.span(),
                "`expr` needs an index plug-in, and "
                        + Identifiers.code(table.name().name()) + " has none called " + Identifiers.code(name.value())
                        + "."));
    }
}

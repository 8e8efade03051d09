package cqm.semantics.ddl.tables;

import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.schema.TypeContents;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.options.IndexOptions;
import cqm.semantics.ddl.options.MapOptionSpec;
import cqm.semantics.ddl.options.OptionSpec;
import cqm.semantics.dialect.Feature;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.types.TypeRelations;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Ddl.IndexTarget;
import cqm.text.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that a table and a column can have the kind of index that {@code CREATE INDEX} asks for. */
final class IndexTargets {
    private IndexTargets() {}

    static Index index(
            Ddl.CreateIndex create,
            String name,
            Index.Kind kind,
            Map<String, String> options,
            Origin origin,
            Table table,
            DdlContext step) {
        if (table.base() != null || table.isCounter()) {
            throw invalid(
                    create.table().span(),
                    NameValidator.code(table) + (table.base() != null ? " is a view" : " is a counter table")
                            + ", which cannot have indexes.");
        }
        NameValidator.requireDistinct(
                create.targets().stream().map(IndexTarget::column).toList(), "this index", step);
        Index index = new Index(name, "", IndexTarget.Kind.PLAIN, kind, options, origin);
        for (IndexTarget target : create.targets()) {
            Column column = table.column(target.column().value());
            boolean meansValues = target.kind() == IndexTarget.Kind.PLAIN
                    && column != null
                    && column.type().isCollection();
            index = new Index(
                    name,
                    target.column().value(),
                    meansValues ? IndexTarget.Kind.VALUES : target.kind(),
                    kind,
                    options,
                    origin);
            if (column == null && !table.isPartial() && !target.column().isTemplated()) {
                throw new RefusedException(UnknownNames.column(target.column(), table));
            }
            if (column != null && !(column.type() instanceof CqlType.Unknown)) {
                checkColumn(column, table, target, kind, step);
                checkPart(column.type(), target);
                if (kind == Index.Kind.SAI) {
                    checkSai(column, index, target.span());
                } else if (kind == Index.Kind.SASI) {
                    checkSasi(column, options, target.span());
                }
            }
        }
        return index;
    }

    private static void checkColumn(Column column, Table table, IndexTarget target, Index.Kind kind, DdlContext step) {
        String subject = NameValidator.code(target.column()) + " cannot be indexed: ";
        if (kind != Index.Kind.LEGACY && step.has(Feature.SAI)) {
            NameValidator.requirePlain("a column with such an index", target.column(), NameValidator.SHORT);
        }
        if (new TypeContents(step.catalog).hasDuration(column.type())) {
            throw invalid(target.span(), subject + "durations have no order.");
        }
        if (table.storage() == Table.Storage.COMPACT
                && (column.isKey() || !table.clustering().isEmpty())) {
            throw invalid(
                    target.span(),
                    subject + "a compact table allows that only outside its key, and without clustering columns.");
        }
        if (table.partitionKey().equals(List.of(column)) && !table.isPartial()) {
            throw invalid(target.span(), subject + "it is the whole partition key, so you can already search by it.");
        }
        if (column.type() instanceof CqlType.User user && user.isMultiCell()) {
            throw invalid(target.span(), subject + "it holds a user type that is not frozen.");
        }
    }

    private static void checkPart(CqlType type, IndexTarget target) {
        boolean isFrozen = type.isCollection() && !type.isMultiCell();
        boolean fits =
                switch (target.kind()) {
                    case PLAIN -> !isFrozen;
                    case FULL -> isFrozen;
                    case VALUES -> type.isMultiCell();
                    case KEYS, ENTRIES -> type.isMultiCell() && type instanceof CqlType.MapOf;
                };
        if (!fits) {
            String column = target.column().written();
            String right = isFrozen ? "FULL(" + column + ")" : column;
            String message = isFrozen
                    ? " is a frozen collection, so it can only be indexed as a whole, with FULL()."
                    : " is `" + type.cql() + "`, and " + target.kind() + "() is for "
                            + switch (target.kind()) {
                                case FULL -> "frozen collections.";
                                case VALUES -> "collections.";
                                default -> "maps.";
                            };
            throw new RefusedException(DdlRuleId.INVALID_INDEX
                    .error(target.span(), NameValidator.code(target.column()) + message)
                    .withFix(Fix.unsafe("Index " + right, SegmentEdit.of(target.span(), right))));
        }
    }

    private static void checkSai(Column column, Index index, Span span) {
        List<CqlType> parts = column.type().parts();
        List<CqlType> terms =
                switch (index.target()) {
                    case PLAIN, FULL -> List.of(column.type());
                    case KEYS -> parts.subList(0, 1);
                    case VALUES -> parts.subList(parts.size() - 1, parts.size());
                    case ENTRIES -> parts;
                };
        if (terms.contains(NativeType.BLOB)) {
            throw invalid(span, "SAI cannot index blobs.");
        }
        CqlType term = terms.size() == 1 ? terms.get(0) : column.type();
        if (TypeContents.isOpen(term)) {
            return;
        }
        String textOption = firstOf(IndexOptions.SAI_TEXT, index);
        if (textOption != null && (column.isKey() || !TypeRelations.isText(term))) {
            throw invalid(span, "'" + textOption + "' is only for text that is outside the primary key.");
        }
        String vectorOption = firstOf(IndexOptions.SAI_VECTOR, index);
        if (term instanceof CqlType.VectorOf vector) {
            if (vector.element() != NativeType.FLOAT) {
                throw invalid(span, "SAI indexes only vectors of `float`.");
            }
            if (vector.dimension() == 1
                    && index.options()
                            .getOrDefault("similarity_function", "cosine")
                            .equalsIgnoreCase("cosine")) {
                throw invalid(
                        span,
                        "Vectors of one element have no angle between them: set 'similarity_function' to 'euclidean'.");
            }
        } else if (vectorOption != null) {
            throw invalid(span, "'" + vectorOption + "' is only for vectors.");
        }
    }

    private static @Nullable String firstOf(MapOptionSpec group, Index index) {
        return group.keys().stream()
                .map(OptionSpec::name)
                .filter(index.options()::containsKey)
                .findFirst()
                .orElse(null);
    }

    private static void checkSasi(Column column, Map<String, String> options, Span span) {
        if (column.type().isMultiCell() || column.role() == Column.Role.PARTITION) {
            throw invalid(span, "SASI cannot index the partition key, or collections that are not frozen.");
        }
        // Cassandra wraps a descending column's type in a reversed type, which SASI does not treat as text.
        boolean isText = TypeRelations.isText(column.type()) && !column.descending();
        String analyzer = options.get("analyzer_class");
        if (analyzer != null && IndexOptions.analyzesText(analyzer) && !isText) {
            throw invalid(span, "This analyzer takes only text, in ascending order if it is a clustering column.");
        }
        boolean isLiteral = Boolean.parseBoolean(options.getOrDefault("is_literal", String.valueOf(isText)));
        boolean isAnalyzed = Boolean.parseBoolean(options.getOrDefault("analyzed", String.valueOf(analyzer != null)));
        if ("sparse".equalsIgnoreCase(options.get("mode")) && (isLiteral || isAnalyzed)) {
            throw invalid(span, "SASI's SPARSE mode is not for text, and takes no analyzer.");
        }
    }

    private static RefusedException invalid(Span span, String message) {
        return DdlContext.refuse(DdlRuleId.INVALID_INDEX, span, message);
    }
}

package cqm.refactoring.keys;

import cqm.finding.SegmentEdit;
import cqm.model.ModelQuery;
import cqm.model.concept.MemberPath;
import cqm.model.query.RowSource;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.QueryBody;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits the {@code BUCKET BY} clause of a model's query. */
final class BucketClauseEdits {
    private BucketClauseEdits() {}

    /**
     * Adds each of {@code buckets}, such as {@code day(taken_at)}, to the query. A new time bucket replaces the old
     * time bucket, and a new hash replaces the old hash.
     */
    static List<SegmentEdit> withBuckets(ModelQuery query, List<String> buckets) {
        QueryBody body = Objects.requireNonNull(query.declaration().body());
        Segment segment = query.origin().segment();
        List<SegmentEdit> edits = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (String bucket : buckets) {
            body.buckets().stream()
                    .filter(old -> old.function().value().equals("hash") == bucket.startsWith("hash("))
                    .findFirst()
                    .ifPresentOrElse(
                            old -> edits.add(new SegmentEdit(segment, old.span(), bucket)), () -> added.add(bucket));
        }
        if (!added.isEmpty()) {
            boolean multiLine = body.span().in(segment.text()).indexOf('\n') >= 0;
            String gap = multiLine
                    ? TableEdits.gapBefore(body.from().span().start() - "FROM ".length(), segment.text())
                    : " ";
            String lead = body.buckets().isEmpty() ? gap + "BUCKET BY " : ", ";
            edits.add(SegmentEdit.insert(endBeforeOrder(body), lead + String.join(", ", added))
                    .in(segment));
        }
        return edits;
    }

    private static int endBeforeOrder(QueryBody body) {
        return Stream.of(
                        Stream.of(body.from().span()),
                        body.joins().stream().map(QueryBody.Join::span),
                        body.where().stream().map(QueryBody.Condition::span),
                        body.groupBy().stream().map(QueryBody.MemberPath::span),
                        body.partitionBy().stream().map(QueryBody.MemberPath::span),
                        body.buckets().stream().map(QueryBody.Bucket::span))
                .flatMap(spans -> spans)
                .mapToInt(Span::end)
                .max()
                .orElseThrow();
    }

    /** Returns the path as it would be written in the query. */
    static String path(MemberPath path, RowSource rows) {
        Stream<String> root = path.root().equals(rows.from().name()) ? Stream.empty() : Stream.of(path.root());
        return Stream.concat(root, path.steps().stream().map(step -> Identifiers.quote(step.name())))
                .collect(Collectors.joining("."));
    }
}

package cqm.model.query;

import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.QueryBody;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Resolves the functions in a query: those after {@code BUCKET BY}, and the aggregates {@code count} and {@code sum}.
 */
final class FunctionBinder {

    private static final Set<CqlType> INTEGERS =
            Set.of(NativeType.TINYINT, NativeType.SMALLINT, NativeType.INT, NativeType.BIGINT, NativeType.VARINT);
    private static final List<String> BUCKETS = Stream.concat(
                    TimePeriod.BUCKETS.stream().map(TimePeriod::word), Stream.of("hash"))
            .toList();
    private static final Pattern SHARDS = Pattern.compile("0*([2-9]|[1-9]\\d{1,8})");

    private final PathResolver scope;
    private final RowSource rows;
    private final FieldNamer fields;

    FunctionBinder(PathResolver scope, RowSource rows, FieldNamer fields) {
        this.scope = scope;
        this.rows = rows;
        this.fields = fields;
    }

    QueryField bucket(QueryBody.Bucket bucket, List<QueryField> partition) {
        Name function = bucket.function();
        if (!BUCKETS.contains(function.value())) {
            throw new RefusedException(ModelRuleId.INVALID_BUCKET
                    .error(function.span(), "`" + function.value() + "` is not a kind of bucket.")
                    .withHelp("The kinds are " + Prose.and(BUCKETS)
                            + ". For any other kind, add a member that the application computes, and search by it.")
                    .suggesting(function, BUCKETS));
        }
        MemberPath written = scope.resolve(bucket.path().steps());
        List<MemberPath> attributes = rows.types().attributes(written);
        if (attributes.size() > 1) {
            throw badBucket(
                    bucket,
                    rows.code(written) + " stands for several attributes, but a bucket is computed from one.",
                    "Choose " + Prose.or(attributes.stream().map(rows::code).toList()) + ".");
        }
        MemberPath path = attributes.get(0);
        return function.value().equals("hash") ? shard(bucket, path, partition) : timeBucket(bucket, path);
    }

    private QueryField shard(QueryBody.Bucket bucket, MemberPath path, List<QueryField> partition) {
        if (bucket.count() == null || !SHARDS.matcher(bucket.count().text()).matches()) {
            throw badBucket(
                    bucket,
                    "`hash` needs a number of shards, 2 or more.",
                    "For example: `hash(" + path.textFrom(rows.from().name()) + ", 16)`.");
        }
        if (rows.determinedBy(partition.stream().map(QueryField::value).toList())
                .test(path)) {
            throw badBucket(
                    bucket,
                    "The partition key already determines " + rows.code(path)
                            + ", so all of a partition's rows would get the same shard.",
                    "Hash something that differs from row to row, such as the row's id.");
        }
        return fields.of(
                new ColumnValue.Shard(path, Integer.parseInt(bucket.count().text())), "shard", bucket.span());
    }

    private QueryField timeBucket(QueryBody.Bucket bucket, MemberPath path) {
        TimePeriod period = TimePeriod.valueOf(bucket.function().value().toUpperCase(Locale.ROOT));
        CqlType type = path.last().type();
        if (bucket.count() != null) {
            throw badBucket(
                    bucket,
                    "`" + period.word() + "` takes one argument: the time to bucket by.",
                    "For another period, add a member that the application computes, and search by it.");
        }
        if (!ColumnValue.TimeBucket.TYPES.contains(type)) {
            throw badBucket(
                    bucket,
                    rows.code(path) + " is `" + type.cql() + "`, which has no " + period.word() + ".",
                    "A time bucket takes a timestamp, a timeuuid or a date.");
        }
        if (type == NativeType.DATE && period == TimePeriod.HOUR) {
            throw badBucket(
                    bucket, rows.code(path) + " is a date, which has no hour.", "Use `day`, or make it a timestamp.");
        }
        ColumnValue.TimeBucket value = new ColumnValue.TimeBucket(path, period);
        return fields.of(value, value.columnName(), bucket.span());
    }

    QueryField aggregate(QueryBody.Aggregate aggregate) {
        String function = aggregate.function().value();
        QueryBody.MemberPath argument = aggregate.argument();
        ColumnValue value;
        if (function.equals("count") && argument == null) {
            value = new ColumnValue.Count();
        } else if (function.equals("sum") && argument != null) {
            MemberPath path = scope.resolve(argument.steps());
            if (path.target() != null || !INTEGERS.contains(path.last().type())) {
                throw badAggregate(
                        argument.span(),
                        rows.code(path) + " is not an integer, and a counter adds only integers.",
                        "Store it in its smallest unit, such as cents.");
            }
            value = new ColumnValue.Sum(path);
        } else {
            throw badAggregate(
                    aggregate.span(),
                    "Aggregates are stored in counters, which can keep only `count(*)` and `sum(...)`.",
                    function.equals("avg")
                            ? "Select the sum and the count, and divide in the application."
                            : "For any other aggregate, write its table in plain CQL and let the application fill it.");
        }
        if (aggregate.alias() == null) {
            String name =
                    value instanceof ColumnValue.Sum sum ? "total_" + sum.path().columnName() : "total";
            throw new RefusedException(ModelRuleId.INVALID_AGGREGATE
                    .error(aggregate.span(), rows.code(value) + " needs a name for its column.")
                    .withHelp("Add `AS` and a name.")
                    .withFix(Fix.unsafe(
                            "Name it " + name,
                            SegmentEdit.insert(aggregate.span().end(), " AS " + Identifiers.quote(name)))));
        }
        fields.alias(value, aggregate.alias());
        return fields.of(value, aggregate.alias().value(), aggregate.span());
    }

    private static RefusedException badBucket(QueryBody.Bucket bucket, String message, String help) {
        return new RefusedException(
                ModelRuleId.INVALID_BUCKET.error(bucket.span(), message).withHelp(help));
    }

    static RefusedException badAggregate(Span span, String message, String help) {
        return new RefusedException(
                ModelRuleId.INVALID_AGGREGATE.error(span, message).withHelp(help));
    }
}

package cqm.schema;

import cqm.syntax.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's functions and aggregates of one name. */
public record Functions(
        ObjectName name, List<Overload> overloads, @Nullable Origin origin) implements SchemaObject {

    /**
     * One function or aggregate. Its types are frozen, as Cassandra passes them.
     *
     * @param aggregation null for a function
     * @param isLent true if the statement that creates it is refused
     * @param origin its name in that statement, which has its body
     */
    public record Overload(
            List<CqlType> parameters,
            CqlType returns,
            boolean calledOnNull,
            @Nullable Aggregation aggregation,
            boolean isLent,
            Origin origin) {

        public boolean isAggregate() {
            return aggregation != null;
        }

        public Overload lent() {
            return new Overload(parameters, returns, calledOnNull, aggregation, true, origin);
        }
    }

    /** The functions are in the aggregate's keyspace. */
    public record Aggregation(
            String stateFunction,
            CqlType stateType,
            @Nullable String finalFunction,
            boolean hasInitialState) {}

    @Override
    public boolean isLent() {
        return overloads.stream().allMatch(Overload::isLent);
    }
}

package cqm.schema;

import cqm.syntax.source.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All overloads of the user-defined function or aggregate with one name. */
public record UserFunctions(
        ObjectName name, List<Overload> overloads, @Nullable Origin origin) implements SchemaObject {

    /**
     * One function or aggregate. Its types are frozen, as Cassandra passes them.
     *
     * @param aggregation null for a function
     * @param isLent true if the statement that creates it has an error; see {@link SchemaObject#isLent}
     * @param origin where that statement names it; the function's body is read from the same statement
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

    /** How an aggregate computes its result. The functions that it names are in the aggregate's keyspace. */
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

package cqm.semantics.functions;

import cqm.schema.CqlType;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One overload of a function or operator.
 *
 * @param name a native function's current spelling, or an operator's sign; empty for a user's function
 */
public record FunctionSignature(String name, List<CqlType> parameters, CqlType returns, boolean isAggregate) {
    public static FunctionSignature of(String name, CqlType returns, CqlType... parameters) {
        return new FunctionSignature(name, List.of(parameters), returns, false);
    }

    /** Returns a signature that accepts any arguments, for a call that depends on something unknown. */
    public static FunctionSignature open(int arguments, boolean isAggregate) {
        return new FunctionSignature("", Collections.nCopies(arguments, CqlType.UNKNOWN), CqlType.UNKNOWN, isAggregate);
    }

    public String parameterList() {
        return parameters.stream().map(CqlType::cql).collect(Collectors.joining(", ", "(", ")"));
    }
}

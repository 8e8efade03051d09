package cqm.semantics.types;

import cqm.finding.Refused;
import cqm.schema.Catalog;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Checks the values that a statement gives: everything but selectors. */
public final class Values {
    private final Types types;

    /** {@code table} is the statement's, if it has one: {@code token} takes its partition key. */
    public Values(Catalog catalog, @Nullable Table table) {
        this.types = new Types(catalog);
    }

    public Types types() {
        return types;
    }

    /** Throws {@link Refused} if Cassandra would not prepare the expression for the receiver. */
    public Value check(Expr expr, Receiver receiver) {
        if (expr instanceof Expr.Literal literal
                && receiver.type() instanceof NativeType
                && !Literals.suit(literal.kind(), receiver.type())) {
            throw new Refused(
                    TypeRule.TYPE_MISMATCH.error(expr.span(), receiver.describeType() + ", which this value is not."));
        }
        return Value.of(receiver.type(), Value.State.BOUND, expr.span());
    }
}

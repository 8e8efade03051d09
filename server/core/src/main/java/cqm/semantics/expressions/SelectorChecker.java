package cqm.semantics.expressions;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.functions.ConstantEvaluator;
import cqm.semantics.functions.FunctionSignature;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.literals.LiteralTypes;
import cqm.semantics.literals.TypeMismatches;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeFit;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what a query selects or groups by. One instance serves one statement. */
public final class SelectorChecker extends ExprChecker {
    private final Table selected;
    private final TermChecker values;
    private final IdentityHashMap<Expr, FunctionSignature> signatures = new IdentityHashMap<>(4);

    private final List<Column> columnsRead = new ArrayList<>();

    public SelectorChecker(Catalog catalog, Table table) {
        super(catalog, table);
        this.selected = table;
        this.values = new TermChecker(catalog, table);
    }

    /** Returns the selector's type, or throws {@link RefusedException}. */
    public CqlType check(Expr selector) {
        KnownValue value = select(selector, null);
        value.compute();
        return value.type();
    }

    /**
     * Returns the columns that the checked selectors read. Syntax alone cannot tell, because in braces a name may be a
     * column or a field.
     */
    public List<Column> columnsRead() {
        return List.copyOf(columnsRead);
    }

    /** Returns true if a checked selector contains an aggregate, which combines a group's rows into one. */
    public boolean aggregates(Expr selector) {
        return selector instanceof Expr.CountAll
                || (selector instanceof Expr.Call
                        && !readsCell(selector)
                        && signature(selector).isAggregate())
                || operands(selector).stream().anyMatch(this::aggregates);
    }

    /** Returns true if a checked selector preserves, or may preserve, the order of the column in it. */
    public boolean isMonotonic(Expr selector) {
        if (!(selector instanceof Expr.Call call) || readsCell(call)) {
            return selector instanceof Expr.Column;
        }
        FunctionSignature signature = signature(call);
        return !call.arguments().isEmpty()
                && (Set.of("floor", "to_date", "to_timestamp", "to_unix_timestamp")
                                .contains(signature.name())
                        || types.isOpen(signature.returns()))
                && isMonotonic(call.arguments().get(0))
                && call.arguments().stream()
                        .skip(1)
                        .allMatch(rest -> ExprWalker.columns(rest).isEmpty());
    }

    /**
     * Checks a selector. {@code expected} is used for expressions that have no type of their own, and is not enforced.
     */
    private KnownValue select(Expr expr, @Nullable CqlType expected) {
        if (expr instanceof Expr.Column named && !named.name().isTemplated()) {
            columnsRead.add(column(named.name()));
        }
        if (expr instanceof Expr.Column || expr instanceof Expr.CountAll || expr instanceof Expr.Hole) {
            return stored(Objects.requireNonNull(exact(expr)), expr);
        } else if (expr instanceof Expr.Literal || expr instanceof Expr.Marker) {
            return values.check(expr, Receiver.named("the value that is needed here", typeOf(expr, expected)));
        } else if (expr instanceof Expr.Call call && readsCell(call)) {
            return cell(call);
        } else if (expr instanceof Expr.Cast cast) {
            KnownValue value = select(cast.value(), null);
            return value.type() == written(cast.type()) && descending(cast.value()) == null ? value : call(cast);
        } else if (OverloadResolver.isCall(expr)) {
            return call(expr);
        } else if (expr instanceof Expr.Hint hint) {
            CqlType type = hinted(hint);
            if (!fit(hint.value(), type).holds()) {
                throw new RefusedException(mismatch(hint.value(), Receiver.named("the stated type", type)));
            }
            KnownValue value = select(hint.value(), type);
            return new KnownValue(type, value.state(), value.constant(), value.failure(), expr.span());
        } else if (expr instanceof Expr.Field field) {
            return stored(field(field), expr);
        } else if (expr instanceof Expr.Element || expr instanceof Expr.Slice) {
            return stored(inside(expr, expected), expr);
        }
        return composite(expr, expected);
    }

    private static KnownValue stored(CqlType type, Expr expr) {
        return KnownValue.of(type, KnownValue.State.BOUND, expr.span());
    }

    private CqlType typeOf(Expr expr, @Nullable CqlType expected) {
        CqlType own = exact(expr);
        CqlType type = own != null ? own : expected != null ? expected : isOpen(expr) ? CqlType.UNKNOWN : null;
        if (type == null) {
            Finding finding = untyped(expr);
            NativeType natural = expr instanceof Expr.Literal literal && literal.kind() != Expr.Literal.Kind.BLOB
                    ? LiteralTypes.naturalType(literal)
                    : null;
            String hint = natural == null ? null : "(" + (TypeRelations.isText(natural) ? "text" : natural.cql()) + ")";
            throw new RefusedException(
                    hint == null
                            ? finding
                            : finding.withFix(Fix.unsafe(
                                    "Add " + hint,
                                    SegmentEdit.insert(expr.span().start(), hint + " "))));
        }
        return type;
    }

    private KnownValue call(Expr call) {
        if (countsRows(call)) {
            return stored(NativeType.BIGINT, call);
        }
        FunctionSignature signature = signature(call);
        List<Expr> written = Subexpressions.of(call);
        List<KnownValue> arguments = new ArrayList<>(written.size());
        for (int i = 0; i < written.size(); i++) {
            arguments.add(select(written.get(i), signature.parameters().get(i)));
            if (signature.isAggregate() && aggregates(written.get(i))) {
                throw new RefusedException(TypeRuleId.INVALID_CALL.error(
                        written.get(i).span(), "An aggregate cannot be the argument of another."));
            }
        }
        return new ConstantEvaluator(signature, arguments, types, call.span()).result();
    }

    private FunctionSignature signature(Expr call) {
        FunctionSignature signature = signatures.get(call);
        if (signature == null) {
            signature = countsRows(call)
                    ? new FunctionSignature("count", List.of(), NativeType.BIGINT, true)
                    : OverloadResolver.resolve(this, call, null);
            signatures.put(call, signature);
        }
        return signature;
    }

    private static String nativeName(Expr expr) {
        NativeFunction function =
                expr instanceof Expr.Call call && call.arguments().size() == 1
                        ? NativeFunctions.named(call.function())
                        : null;
        return function == null ? "" : function.name();
    }

    /** Returns true for {@code count(1)}, or a count of any other literal but null. */
    private static boolean countsRows(Expr expr) {
        return nativeName(expr).equals("count")
                && Subexpressions.of(expr).get(0) instanceof Expr.Literal literal
                && literal.kind() != Expr.Literal.Kind.NULL;
    }

    private static boolean readsCell(Expr expr) {
        String name = nativeName(expr);
        return (name.equals("ttl") || name.endsWith("writetime"))
                && ((Expr.Call) expr).function().keyspace() == null
                && !((Expr.Call) expr).function().name().isQuoted()
                && cellOf(Subexpressions.of(expr).get(0)) != null;
    }

    private static @Nullable Name cellOf(Expr expr) {
        if (expr instanceof Expr.Field || expr instanceof Expr.Element || expr instanceof Expr.Slice) {
            return cellOf(Subexpressions.of(expr).get(0));
        }
        return expr instanceof Expr.Column column ? column.name() : null;
    }

    private KnownValue cell(Expr.Call call) {
        Column column = column(Objects.requireNonNull(cellOf(call.arguments().get(0))));
        if (column.isKey()) {
            throw new RefusedException(TypeRuleId.INVALID_SELECTOR
                    .error(
                            call.span(),
                            Identifiers.code(column.name())
                                    + " is in the primary key, which has no write time or TTL of its own.")
                    .withHelp("Use a column that is not in the primary key."));
        }
        return stored(cellType(call, select(call.arguments().get(0), null).type()), call);
    }

    /**
     * Returns the type of a {@code ttl} or {@code writetime} call. A non-frozen value gives a list, with one entry for
     * each part.
     */
    private static CqlType cellType(Expr.Call call, CqlType of) {
        String name = nativeName(call);
        NativeType type = name.equals("ttl") ? NativeType.INT : NativeType.BIGINT;
        return of.isMultiCell() && !name.equals("maxwritetime") ? new CqlType.ListOf(type, false) : type;
    }

    private CqlType field(Expr.Field field) {
        Expr owner = field.owner();
        CqlType type = select(
                        owner,
                        owner instanceof Expr.TupleOf brackets
                                ? exact(brackets.elements().get(0))
                                : null)
                .type();
        if (types.isOpen(type)) {
            return CqlType.UNKNOWN;
        }
        if (!(type instanceof CqlType.User)) {
            throw new RefusedException(TypeRuleId.INVALID_SELECTOR.error(
                    field.span(), receiver(owner, type).describeType() + ", and only a user type has fields."));
        }
        return types.field(receiver(owner, type), field.field()).type();
    }

    /** Checks the selection of a collection's element or slice, and returns its type. */
    private CqlType inside(Expr expr, @Nullable CqlType expected) {
        List<Expr> parts = Subexpressions.of(expr);
        CqlType type = select(parts.get(0), expr instanceof Expr.Slice ? expected : null)
                .type();
        if (types.isOpen(type)) {
            return CqlType.UNKNOWN;
        }
        Receiver owner = receiver(parts.get(0), type);
        if (!(type instanceof CqlType.SetOf || type instanceof CqlType.MapOf)) {
            throw new RefusedException(TypeRuleId.INVALID_SELECTOR.error(
                    expr.span(), owner.describeType() + ", and only parts of a set or a map can be selected."));
        }
        for (Expr key : parts.subList(1, parts.size())) {
            values.check(key, owner.part("a key", type.parts().get(0)))
                    .requirePresent(() -> "A selection from " + owner.describe());
        }
        return expr instanceof Expr.Slice ? type : type.parts().get(type.parts().size() - 1);
    }

    private static Receiver receiver(Expr expr, CqlType type) {
        return expr instanceof Expr.Column column
                ? Receiver.called(column.name().value(), type, null)
                : Receiver.named("this value", type);
    }

    private KnownValue composite(Expr expr, @Nullable CqlType expected) {
        CqlType type =
                expected instanceof CqlType.VectorOf && expr instanceof Expr.ListOf ? expected : typeOf(expr, expected);
        if (expr instanceof Expr.TupleOf tuple && isBracketed(tuple, type)) {
            return select(tuple.elements().get(0), expected);
        }
        if (expr instanceof Expr.SetOf && type instanceof CqlType.MapOf) {
            // Cassandra treats any set here as the empty map.
            return KnownValue.of(type, List.of(), expr.span());
        }
        if (!types.isOpen(type) && !hasShape(asMap(expr, type), type)) {
            throw new RefusedException(TypeMismatches.of(expr, Receiver.named("the value that is needed here", type)));
        }
        if (type instanceof CqlType.SetOf set && set.element() == NativeType.DURATION) {
            throw new RefusedException(TypeRuleId.INVALID_SELECTOR.error(
                    expr.span(), "Durations have no order, so they cannot be in a set."));
        }
        List<KnownValue> checked = new ArrayList<>();
        if (expr instanceof Expr.FieldsOf fields && type instanceof CqlType.User && !types.isOpen(type)) {
            for (Expr.FieldsOf.Entry entry : fields.entries()) {
                checked.add(select(
                        entry.value(),
                        types.field(receiver(expr, type), entry.field()).type()));
            }
        } else {
            List<Expr> parts = Subexpressions.of(asMap(expr, type));
            List<CqlType> partTypes = types.components(type);
            for (int i = 0; i < parts.size(); i++) {
                checked.add(select(
                        parts.get(i), partTypes.isEmpty() ? CqlType.UNKNOWN : partTypes.get(i % partTypes.size())));
            }
        }
        return KnownValue.of(type, checked, expr.span());
    }

    private boolean hasShape(Expr expr, CqlType type) {
        return expr instanceof Expr.FieldsOf
                ? type instanceof CqlType.User
                : fit(withoutContents(expr), type).holds();
    }

    private static Expr withoutContents(Expr composite) {
        Span span = composite.span();
        List<Expr> holes = Collections.nCopies(Subexpressions.of(composite).size(), new Expr.Hole(span));
        return composite instanceof Expr.ListOf
                ? new Expr.ListOf(holes, span)
                : composite instanceof Expr.SetOf
                        ? new Expr.SetOf(holes, span)
                        : composite instanceof Expr.TupleOf
                                ? new Expr.TupleOf(holes, span)
                                : new Expr.MapOf(List.of(), span);
    }

    /** Where a map is wanted, the names in <code>{a: b}</code> are columns. */
    private static Expr asMap(Expr expr, CqlType type) {
        return expr instanceof Expr.FieldsOf fields && type instanceof CqlType.MapOf
                ? new Expr.MapOf(
                        fields.entries().stream()
                                .map(entry -> new Expr.MapOf.Entry(new Expr.Column(entry.field()), entry.value()))
                                .toList(),
                        expr.span())
                : expr;
    }

    @Override
    TypeFit fit(Expr expr, CqlType type) {
        return super.fit(asMap(expr, type), type);
    }

    @Override
    boolean isBracketed(Expr.TupleOf tuple, CqlType type) {
        return tuple.elements().size() == 1 && !(type instanceof CqlType.TupleOf);
    }

    @Override
    CqlType hinted(Expr.Hint hint) {
        return super.hinted(hint).freeze();
    }

    @Override
    TypeFit fitOfResult(Expr expr, CqlType type) {
        CqlType own = exact(expr);
        boolean staysFrozen = descending(expr) != null && !(own instanceof CqlType.User);
        return own == null ? TypeFit.NONE : staysFrozen ? types.strictFit(own, type) : types.fit(own, type);
    }

    @Override
    @Nullable
    CqlType guess(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return LiteralTypes.naturalType(literal);
        }
        return isSequence(expr) ? sequence(expr, this::commonGuess, this::guess) : exact(expr);
    }

    @Override
    @Nullable
    CqlType exact(Expr expr) {
        if (expr instanceof Expr.Column column) {
            return column.name().isTemplated()
                    ? CqlType.UNKNOWN
                    : column(column.name()).type();
        } else if (expr instanceof Expr.CountAll) {
            return NativeType.BIGINT;
        } else if (expr instanceof Expr.Hole) {
            return CqlType.UNKNOWN;
        } else if (expr instanceof Expr.Call call && readsCell(call)) {
            return cellType(
                    call,
                    column(Objects.requireNonNull(cellOf(call.arguments().get(0))))
                            .type());
        } else if (expr instanceof Expr.Cast cast) {
            return written(cast.type());
        } else if (OverloadResolver.isCall(expr)) {
            return signature(expr).returns();
        } else if (expr instanceof Expr.Hint hint) {
            return hinted(hint);
        } else if (expr instanceof Expr.Field || expr instanceof Expr.Element || expr instanceof Expr.Slice) {
            Expr owner = Subexpressions.of(expr).get(0);
            return exact(owner) == null || descending(owner) != null
                    ? null
                    : select(expr, null).type();
        }
        return isSequence(expr) ? sequence(expr, this::firstExact, this::exact) : null;
    }

    private static boolean isSequence(Expr expr) {
        return expr instanceof Expr.ListOf || expr instanceof Expr.SetOf || expr instanceof Expr.TupleOf;
    }

    private static @Nullable CqlType sequence(
            Expr expr,
            Function<Stream<Expr>, @Nullable CqlType> typeOfAll,
            Function<Expr, @Nullable CqlType> typeOfOne) {
        List<Expr> elements = Subexpressions.of(expr);
        if (expr instanceof Expr.TupleOf) {
            return elements.size() == 1 ? null : tupleOf(elements, typeOfOne);
        }
        CqlType element = typeOfAll.apply(elements.stream());
        return element == null
                ? null
                : expr instanceof Expr.ListOf ? new CqlType.ListOf(element, false) : new CqlType.SetOf(element, false);
    }

    private Column column(Name name) {
        Column column = selected.column(name.value());
        if (column == null) {
            throw new RefusedException(UnknownNames.column(name, selected));
        }
        return column;
    }
}

package cqm.semantics.ddl.options;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.semantics.dialect.DialectRuleId;
import cqm.semantics.dialect.Feature;
import cqm.semantics.dialect.Support;
import cqm.semantics.errors.ClauseRemoval;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import cqm.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Checks the {@code WITH} options of one statement against their {@link OptionSpec}s. */
public final class OptionValidator {
    /** How thoroughly Cassandra checks options. It checks less in a statement that {@code IF [NOT] EXISTS} skips. */
    public enum Depth {
        /** Checks that no option is repeated, and that maps hold only plain values. */
        FORM,
        /** Checks the form, and that each option exists. */
        NAMES,
        /** Checks the form, and that each known option's value can be parsed. */
        VALUES,
        ALL
    }

    private final Segment segment;
    private final Target target;
    private final Consumer<Finding> report;
    private final Depth depth;

    public OptionValidator(Segment segment, Target target, Depth depth, Consumer<Finding> report) {
        this.segment = segment;
        this.target = target;
        this.depth = depth == Depth.VALUES && !Feature.CHECKS_OF_SKIPPED_OPTIONS.isIn(target) ? Depth.FORM : depth;
        this.report = report;
    }

    public void check(List<Ddl.Option> options, List<OptionSpec> specs) {
        Set<String> seen = new HashSet<>();
        for (Ddl.Option option : options) {
            Name name = option.name();
            OptionSpec spec = OptionSpec.find(specs, name.value(), target);
            if (name.isTemplated()) {
                continue;
            }
            if (!seen.add(name.value())) {
                report.accept(OptionRuleId.INVALID_OPTION.error(
                        name.span(), Identifiers.code(name.value()) + " is set twice."));
            } else if (spec != null
                    && (spec.support().includes(target)
                            || (!isCassandra() && spec.support().isCassandras()))) {
                value(spec, option.value());
            } else if (depth == Depth.FORM || depth == Depth.VALUES) {
                isWellFormed(name.value(), option.value());
            } else if (spec != null) {
                report.accept(
                        removable(lacking(spec.support(), name.span(), "the option `" + spec.name() + "`"), option));
            } else {
                Finding unknown = OptionRuleId.UNKNOWN_OPTION
                        .error(name.span(), "There is no option " + Identifiers.code(name.value()) + " here.")
                        .suggesting(name, names(specs));
                // Other vendors often add options, so on their targets only a likely misspelling is an error.
                if (isCassandra() || !unknown.fixes().isEmpty()) {
                    report.accept(unknown);
                }
            }
        }
    }

    private Finding removable(Finding finding, Ddl.Option option) {
        boolean optional =
                segment.statement() instanceof Ddl.CreateTable || segment.statement() instanceof Ddl.CreateView;
        SegmentEdit removal = ClauseRemoval.ofOption(option.span(), segment.text(), optional);
        boolean safe = finding.rule() == OptionRuleId.REMOVED_OPTION;
        return removal == null
                ? finding
                : finding.withFix(new Fix("Remove " + option.name().value(), safe, List.of(removal)));
    }

    private void value(OptionSpec spec, Expr value) {
        if (!isCassandra()
                || !isWellFormed(spec.name(), value)
                || isUnknown(value)
                || depth.compareTo(Depth.VALUES) < 0) {
            return;
        }
        String subject = "`" + spec.name() + "`";
        if (spec.value() instanceof OptionSpec.Unchecked unchecked) {
            if (unchecked.setting() != null && depth == Depth.ALL) {
                report.accept(OptionRuleId.disabled(value.span(), subject, unchecked.setting()));
            }
        } else if (spec.value() instanceof ScalarOptionSpec scalar) {
            if (depth == Depth.ALL || !spec.name().equals("id")) {
                scalar(subject, scalar, value, depth == Depth.ALL);
            }
        } else if (spec.value() instanceof MapOptionSpec entries && value instanceof Expr.Literal) {
            report.accept(OptionRuleId.INVALID_OPTION
                    .error(value.span(), subject + " takes a map, not a single value.")
                    .withHelp("Write it in braces, with no quotes around them: {'" + entries.firstKey() + "': ...}."));
        } else if (spec.value() instanceof MapOptionSpec entries) {
            new MapOptionValidator(this, subject, entries, value)
                    .run(depth == Depth.ALL || !spec.name().equals("compaction"));
        }
    }

    /**
     * Checks that the value is a single value, or a map of single values with distinct keys. Otherwise reports it and
     * returns false.
     */
    private boolean isWellFormed(String option, Expr value) {
        if (!(value instanceof Expr.MapOf map)) {
            return value instanceof Expr.Literal
                    || value instanceof Expr.Hole
                    || isEmptyMap(value)
                    || invalid(value, "The keys of `" + option + "` go in single quotes, each with a value.");
        }
        Set<String> keys = new HashSet<>();
        for (Expr.MapOf.Entry entry : map.entries()) {
            for (Expr part : List.of(entry.key(), entry.value())) {
                if (!(part instanceof Expr.Hole
                        || (part instanceof Expr.Literal literal && literal.kind() != Expr.Literal.Kind.NULL))) {
                    return invalid(
                            part,
                            "The keys and values of `" + option + "` must be plain strings, numbers or booleans.");
                }
            }
            if (entry.key() instanceof Expr.Literal key && !keys.add(key.text())) {
                return invalid(key, "`" + option + "` has this key twice.");
            }
        }
        return true;
    }

    public static boolean isEmptyMap(Expr value) {
        return value instanceof Expr.SetOf set && set.elements().isEmpty();
    }

    private boolean invalid(Expr where, String message) {
        report.accept(OptionRuleId.INVALID_OPTION.error(where.span(), message));
        return false;
    }

    /** Checks a single value, and its range too if {@code weighed}. Returns true if it is valid or unknown. */
    boolean scalar(String subject, ScalarOptionSpec scalar, Expr value, boolean weighed) {
        String text = value instanceof Expr.Literal literal ? literal.text() : null;
        if (isUnknown(value)) {
            return true;
        }
        ScalarOptionSpec.Gate gate = scalar.gate();
        boolean fits = text != null
                && scalar.reads(text)
                && (!weighed || scalar.inRange().test(text));
        if (gate != null && fits && gate.closedTo().test(text)) {
            report.accept(OptionRuleId.disabled(value.span(), "this value of " + subject, gate.setting()));
            return false;
        }
        if (!fits) {
            Finding wrong =
                    OptionRuleId.INVALID_OPTION.error(value.span(), subject + " must be " + scalar.expected() + ".");
            String meant = text == null
                    ? null
                    : Spelling.closest(
                            Identifiers.string(text),
                            scalar.usual().stream()
                                    .filter(usual -> usual.matches("'[A-Za-z_.]+'"))
                                    .toList());
            report.accept(meant == null ? wrong : wrong.suggesting(value.span(), meant));
        }
        return fits;
    }

    static boolean isUnknown(Expr value) {
        return value instanceof Expr.Hole
                || (value instanceof Expr.Literal literal && Placeholders.occurIn(literal.text()));
    }

    Finding lacking(Support support, Span span, String what) {
        return support.lacking(
                support.endedBefore(target) ? OptionRuleId.REMOVED_OPTION : DialectRuleId.UNSUPPORTED_BY_TARGET,
                span,
                what,
                target);
    }

    List<String> names(List<OptionSpec> specs) {
        return specs.stream()
                .filter(spec -> spec.support().includes(target))
                .map(OptionSpec::name)
                .toList();
    }

    Target target() {
        return target;
    }

    void report(Finding finding) {
        report.accept(finding);
    }

    /** Values are checked only for Apache Cassandra, because other vendors accept different values or ignore them. */
    private boolean isCassandra() {
        return Support.CASSANDRA.includes(target);
    }
}

package cqm.semantics.ddl.options;

import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.schema.TypeClasses;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import cqm.text.Prose;
import cqm.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the map value of one option against its {@link Entries}. */
final class MapCheck {
    private final OptionCheck check;
    private final String subject;
    private final Entries common;
    private final Expr map;
    private final Map<String, Expr.MapOf.Entry> entries = new LinkedHashMap<>();

    /** Becomes false when an entry is invalid or unknown. The entries are then not checked against each other. */
    private boolean isSound = true;

    MapCheck(OptionCheck check, String subject, Entries common, Expr map) {
        this.check = check;
        this.subject = subject;
        this.common = common;
        this.map = map;
    }

    void run(boolean thorough) {
        for (Expr.MapOf.Entry entry :
                map instanceof Expr.MapOf written ? written.entries() : List.<Expr.MapOf.Entry>of()) {
            if (entry.key() instanceof Expr.Literal key && !OptionCheck.isUnknown(key)) {
                entries.put(key.text(), entry);
            } else {
                isSound = false;
            }
        }
        Entries own = Entries.of();
        Expr.MapOf.Entry chosen = common.classes().isEmpty() ? null : entries.get("class");
        if (chosen != null) {
            Entries.Variant variant = variant(chosen.value());
            if (variant != null && !thorough) {
                // Even in a skipped statement, Cassandra reads this one compaction key together with the class.
                entries.keySet().retainAll(Set.of("class", "provide_overlapping_tombstones"));
            }
            if (variant == null) {
                return;
            }
            own = variant.entries();
        } else if (!common.classes().isEmpty()) {
            // The allowed keys depend on the class, so report only that the class is missing.
            own = Entries.ANY;
        }
        List<OptionSpec> specs =
                Stream.concat(own.keys().stream(), common.keys().stream()).toList();
        Scalar others = own.others() != null ? own.others() : common.others();
        Map<String, String> texts = new HashMap<>();
        entries.forEach((key, entry) -> {
            texts.put(key, entry.value() instanceof Expr.Literal literal ? literal.text() : "");
            isSound &= !OptionCheck.isUnknown(entry.value());
            isSound &= entry.equals(chosen) || entry(key, entry, specs, others);
        });
        String problem = isSound ? common.agreeing(own.agreement()).agreement().problem(texts, check.target()) : null;
        if (problem != null) {
            check.report(OptionRule.INVALID_OPTION.error(map.span(), problem));
        }
    }

    private Entries.@Nullable Variant variant(Expr value) {
        if (!(value instanceof Expr.Literal name)
                || OptionCheck.isUnknown(value)
                || TypeClasses.isPlugIn(name.text())) {
            return null;
        }
        Entries.Variant variant = common.variant(name.text());
        if (variant == null) {
            List<String> known = common.classes().stream()
                    .filter(other -> other.support().includes(check.target()))
                    .map(Entries.Variant::name)
                    .toList();
            String simple = name.text().substring(name.text().lastIndexOf('.') + 1);
            check.report(suggesting(
                    OptionRule.INVALID_OPTION.error(
                            name.span(), Identifiers.string(name.text()) + " is not a class for " + subject + "."),
                    name,
                    known.contains(simple) ? simple : Spelling.closest(simple, known),
                    known));
        } else if (!variant.support().includes(check.target())) {
            check.report(check.lacking(variant.support(), name.span(), variant.name()));
            return null;
        }
        return variant;
    }

    private boolean entry(String key, Expr.MapOf.Entry entry, List<OptionSpec> specs, @Nullable Scalar others) {
        OptionSpec spec = OptionSpec.find(specs, key, check.target());
        if (spec != null && !spec.support().includes(check.target())) {
            Finding lacking = check.lacking(spec.support(), entry.key().span(), "the key '" + key + "' in " + subject);
            String successor = spec.successor();
            boolean renames = successor != null
                    && !entries.containsKey(successor)
                    && entry.value() instanceof Expr.Literal value
                    && !value.text().isEmpty();
            check.report(
                    !renames
                            ? lacking
                            : lacking.withFix(Fix.safe(
                                    "Change to '" + successor + "'",
                                    Edit.of(entry.key().span(), "'" + successor + "'"))));
            return false;
        }
        Scalar scalar = spec != null ? (Scalar) spec.value() : others;
        if (scalar == null) {
            List<String> known = check.names(specs);
            check.report(suggesting(
                    OptionRule.UNKNOWN_OPTION.error(
                            entry.key().span(),
                            subject + " has no key " + Identifiers.string(key)
                                    + (common.classes().isEmpty() ? "." : " with this class.")),
                    entry.key(),
                    Spelling.closest(
                            key,
                            known.stream()
                                    .filter(name -> !entries.containsKey(name))
                                    .toList()),
                    known));
            return false;
        }
        return check.scalar(Identifiers.string(key), scalar, entry.value(), true);
    }

    private static Finding suggesting(Finding finding, Expr typed, @Nullable String meant, List<String> known) {
        return meant != null
                ? finding.suggesting(typed.span(), Identifiers.string(meant))
                : finding.withHelp("Use "
                        + Prose.or(known.stream().map(Identifiers::string).toList()) + ".");
    }
}

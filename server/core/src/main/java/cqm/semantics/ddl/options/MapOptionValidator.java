package cqm.semantics.ddl.options;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.schema.TypeClasses;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import cqm.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the map value of one option against its {@link MapOptionSpec}. */
final class MapOptionValidator {
    private final OptionValidator check;
    private final String subject;
    private final MapOptionSpec common;
    private final Expr map;
    private final Map<String, Expr.MapOf.Entry> entries = new LinkedHashMap<>();

    /** Becomes false when an entry is invalid or unknown. The entries are then not checked against each other. */
    private boolean isSound = true;

    MapOptionValidator(OptionValidator check, String subject, MapOptionSpec common, Expr map) {
        this.check = check;
        this.subject = subject;
        this.common = common;
        this.map = map;
    }

    void run(boolean thorough) {
        for (Expr.MapOf.Entry entry :
                map instanceof Expr.MapOf written ? written.entries() : List.<Expr.MapOf.Entry>of()) {
            if (entry.key() instanceof Expr.Literal key && !OptionValidator.isUnknown(key)) {
                entries.put(key.text(), entry);
            } else {
                isSound = false;
            }
        }
        MapOptionSpec own = MapOptionSpec.of();
        Expr.MapOf.Entry chosen = common.classes().isEmpty() ? null : entries.get("class");
        if (chosen != null) {
            MapOptionSpec.Variant variant = variant(chosen.value());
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
            own = MapOptionSpec.ANY;
        }
        List<OptionSpec> specs =
                Stream.concat(own.keys().stream(), common.keys().stream()).toList();
        ScalarOptionSpec others = own.others() != null ? own.others() : common.others();
        Map<String, String> texts = new HashMap<>();
        entries.forEach((key, entry) -> {
            texts.put(key, entry.value() instanceof Expr.Literal literal ? literal.text() : "");
            isSound &= !OptionValidator.isUnknown(entry.value());
            isSound &= entry.equals(chosen) || entry(key, entry, specs, others);
        });
        String problem = isSound ? common.agreeing(own.agreement()).agreement().problem(texts, check.target()) : null;
        if (problem != null) {
            check.report(OptionRuleId.INVALID_OPTION.error(map.span(), problem));
        }
    }

    private MapOptionSpec.@Nullable Variant variant(Expr value) {
        if (!(value instanceof Expr.Literal name)
                || OptionValidator.isUnknown(value)
                || TypeClasses.isPlugIn(name.text())) {
            return null;
        }
        MapOptionSpec.Variant variant = common.variant(name.text());
        if (variant == null) {
            List<String> known = common.classes().stream()
                    .filter(other -> other.support().includes(check.target()))
                    .map(MapOptionSpec.Variant::name)
                    .toList();
            String simple = name.text().substring(name.text().lastIndexOf('.') + 1);
            check.report(suggesting(
                    OptionRuleId.INVALID_OPTION.error(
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

    private boolean entry(
            String key, Expr.MapOf.Entry entry, List<OptionSpec> specs, @Nullable ScalarOptionSpec others) {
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
                                    SegmentEdit.of(entry.key().span(), "'" + successor + "'"))));
            return false;
        }
        ScalarOptionSpec scalar = spec != null ? (ScalarOptionSpec) spec.value() : others;
        if (scalar == null) {
            List<String> known = check.names(specs);
            check.report(suggesting(
                    OptionRuleId.UNKNOWN_OPTION.error(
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

package cqm.workspace.scripts;

import cqm.parse.SourceFile;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether files such as {@code schema_v1.cql} and {@code schema_v2.cql} are migrations. A migration builds on
 * the tables of earlier ones, while a snapshot of a whole schema creates them again.
 */
final class AmbiguousSeries {
    /** With any other prefix, the files may be unrelated, as {@code example1.cql} and {@code example2.cql} are. */
    private static final Pattern SUGGESTS_SERIES = Pattern.compile("(?i)v?|.*migrat.*");

    private enum Action {
        CREATE,
        CREATE_IF_MISSING,
        CHANGE,
        DROP
    }

    /** What a statement does to a table or a type. The keyspace is left out, since snapshots may each have their own. */
    private record Effect(Action action, String name) {
        boolean creates() {
            return action == Action.CREATE || action == Action.CREATE_IF_MISSING;
        }
    }

    private AmbiguousSeries() {}

    /**
     * True if the files are one series of migrations.
     *
     * @param prefix what their names have before the number
     * @param versions the files of each version, oldest first
     * @param ambiguous those of the files that are not migrations by their names alone
     */
    static boolean areMigrations(String prefix, List<List<SourceFile>> versions, Set<FileId> ambiguous) {
        // For each name that exists so far, whether an ambiguous file created it.
        Map<String, Boolean> existing = new HashMap<>();
        boolean buildsOnEarlier = false;
        boolean repeatsEarlier = false;
        for (List<SourceFile> files : versions) {
            boolean isAmbiguous = files.stream().anyMatch(file -> ambiguous.contains(file.id()));
            Set<Effect> effects = effects(
                    files.stream().flatMap(file -> file.segments().stream()).toList());
            // What the clear migrations do to each other's tables says nothing about the ambiguous files.
            List<Effect> onEarlier = effects.stream()
                    .filter(effect -> existing.containsKey(effect.name) && (isAmbiguous || existing.get(effect.name)))
                    .toList();
            if (onEarlier.stream()
                    .anyMatch(effect -> effect.action == Action.CREATE
                            && !effects.contains(new Effect(Action.DROP, effect.name)))) {
                return false;
            }
            boolean repeats = onEarlier.stream().anyMatch(Effect::creates);
            repeatsEarlier |= repeats;
            buildsOnEarlier |= !repeats && !onEarlier.isEmpty();
            effects.stream()
                    .filter(effect -> effect.action == Action.DROP)
                    .forEach(effect -> existing.remove(effect.name));
            effects.stream().filter(Effect::creates).forEach(effect -> existing.put(effect.name, isAmbiguous));
        }
        return buildsOnEarlier
                || (versions.size() > 1
                        && !existing.isEmpty()
                        && !repeatsEarlier
                        && SUGGESTS_SERIES.matcher(prefix).matches());
    }

    /** False if an edit changed something that {@link #areMigrations} reads. */
    static boolean readsAlike(SourceFile before, SourceFile after) {
        return !Script.isNumbered(after.id(), "") || effects(before.segments()).equals(effects(after.segments()));
    }

    private static Set<Effect> effects(List<Segment> segments) {
        return segments.stream()
                .map(segment -> !segment.isRollback() && segment.statement() instanceof Ddl ddl ? effect(ddl) : null)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private static @Nullable Effect effect(Ddl ddl) {
        String name = ddl.subject().name().value();
        if (ddl instanceof Ddl.CreateTable || ddl instanceof Ddl.CreateType) {
            return new Effect(((Ddl.Creation) ddl).ifNotExists() ? Action.CREATE_IF_MISSING : Action.CREATE, name);
        }
        if (ddl instanceof Ddl.Drop drop) {
            return drop.kind() == Ddl.Drop.Kind.TABLE || drop.kind() == Ddl.Drop.Kind.TYPE
                    ? new Effect(Action.DROP, name)
                    : null;
        }
        QualifiedName changed = ddl instanceof Ddl.AlterType ? ddl.subject() : ddl.base();
        return changed == null ? null : new Effect(Action.CHANGE, changed.name().value());
    }
}

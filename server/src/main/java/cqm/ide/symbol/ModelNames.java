package cqm.ide.symbol;

import cqm.model.Model;
import cqm.model.Query;
import cqm.model.Write;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.concept.Scope;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.syntax.Declaration;
import cqm.syntax.Fact;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import cqm.syntax.QueryBody;
import cqm.syntax.TypeRef;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the names in a model's declarations. */
final class ModelNames {
    private final Model model;
    private final Context context;
    private final CqlNames names;

    ModelNames(Model model, Context context, CqlNames names) {
        this.model = model;
        this.context = context;
        this.names = names;
    }

    void declaration(Declaration declaration) {
        if (declaration instanceof Declaration.Type type) {
            type(type);
        } else if (declaration instanceof Declaration.Query query) {
            query(query);
        } else if (declaration instanceof Declaration.Write write) {
            step(write.name(), null, model.write(context.segment()));
            for (Declaration.Change change : write.changes()) {
                EntityType changed = entity(change.type());
                change.members().forEach(member -> member(member, changed));
            }
        } else if (declaration instanceof Declaration.Workflow workflow) {
            workflow.chains().stream()
                    .flatMap(List::stream)
                    .forEach(step -> step(step, model.query(step.value()), model.write(step.value())));
        }
    }

    private void type(Declaration.Type declaration) {
        EntityType type = model.type(context.segment()) == null ? null : entity(declaration.name());
        if (declaration.parent() != null) {
            entity(declaration.parent());
        }
        for (Declaration.Member member : declaration.members()) {
            member(member.name(), type);
            Member bound = type == null ? null : type.member(member.name().value());
            if (bound != null && bound.isReference() && member.type() instanceof TypeRef.Named named) {
                entity(named.name().name());
            } else {
                names.type(member.type());
            }
        }
        for (Fact fact : context.segment().notes().facts()) {
            Stream<Name> named = fact instanceof Fact.Unique unique
                    ? unique.members().stream()
                    : Stream.ofNullable(
                            fact instanceof Fact.Count count
                                    ? count.per()
                                    : fact instanceof Fact.Grows grows ? grows.per() : null);
            named.forEach(name -> member(name, type));
        }
    }

    private void query(Declaration.Query declaration) {
        step(declaration.name(), model.query(context.segment()), null);
        Name using = declaration.using();
        if (using != null) {
            Table written = context.catalog().table(new QualifiedName(null, using));
            if (written != null) {
                names.add(using, new Symbol.OfTable(written));
            } else {
                step(using, model.query(using.value()), null);
            }
        }
        QueryBody body = declaration.body();
        if (body != null) {
            List<Name> sources = Stream.concat(
                            Stream.of(body.from()), body.joins().stream().map(QueryBody.Join::type))
                    .toList();
            sources.forEach(this::entity);
            Scope scope = model.scope(sources.stream().map(Name::exact).toList());
            body.paths().forEach(path -> path(path.steps(), scope));
            aliases(declaration);
        }
    }

    /** Records each alias as a use of the column of that name in the query's table. */
    private void aliases(Declaration.Query declaration) {
        List<Name> aliases = Served.aliases(declaration);
        Query query = aliases.isEmpty() ? null : model.query(context.segment());
        Layout layout = query == null ? null : model.layout(query, context.finalCatalog());
        if (layout != null) {
            aliases.forEach(alias -> names.column(alias, layout.table()));
        }
    }

    private void path(List<Name> steps, Scope scope) {
        List<Path> trail = scope.trace(steps);
        for (int i = 0; i < trail.size(); i++) {
            if (trail.get(i).steps().isEmpty()) {
                entity(steps.get(i));
            } else {
                names.add(steps.get(i), new Symbol.OfMember(trail.get(i).last()));
            }
        }
    }

    private void step(Name name, @Nullable Query query, @Nullable Write write) {
        if (query != null) {
            names.add(name, new Symbol.OfQuery(query));
        } else if (write != null) {
            names.add(name, new Symbol.OfWrite(write));
        }
    }

    private @Nullable EntityType entity(Name name) {
        EntityType type = model.type(name.exact());
        if (type != null) {
            names.add(name, new Symbol.OfEntity(type));
        }
        return type;
    }

    private void member(Name name, @Nullable EntityType owner) {
        Member member = owner == null ? null : owner.member(name.value());
        if (member != null) {
            names.add(name, new Symbol.OfMember(member));
        }
    }
}

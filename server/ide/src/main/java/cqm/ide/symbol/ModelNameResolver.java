package cqm.ide.symbol;

import cqm.context.RuleContext;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.PathResolver;
import cqm.model.table.TableLayout;
import cqm.schema.Table;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.QueryBody;
import cqm.syntax.tree.TypeRef;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the names in a model's declarations. */
final class ModelNameResolver {
    private final Model model;
    private final RuleContext context;
    private final SchemaNameResolver names;

    ModelNameResolver(Model model, RuleContext context, SchemaNameResolver names) {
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
            PathResolver scope = model.scope(sources.stream().map(Name::exact).toList());
            body.paths().forEach(path -> path(path.steps(), scope));
            aliases(declaration);
        }
    }

    /** Records each alias as a use of the column of that name in the query's table. */
    private void aliases(Declaration.Query declaration) {
        List<Name> aliases = ServedTable.aliases(declaration);
        ModelQuery query = aliases.isEmpty() ? null : model.query(context.segment());
        TableLayout layout = query == null ? null : model.layout(query, context.finalCatalog());
        if (layout != null) {
            aliases.forEach(alias -> names.column(alias, layout.table()));
        }
    }

    private void path(List<Name> steps, PathResolver scope) {
        List<MemberPath> trail = scope.trace(steps);
        for (int i = 0; i < trail.size(); i++) {
            if (trail.get(i).steps().isEmpty()) {
                entity(steps.get(i));
            } else {
                names.add(steps.get(i), new Symbol.OfMember(trail.get(i).last()));
            }
        }
    }

    private void step(Name name, @Nullable ModelQuery query, @Nullable ModelWrite write) {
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

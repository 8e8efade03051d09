package cqm.parse.builders;

import cqm.grammar.CqmLexer;
import cqm.grammar.CqmParser.*;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.QueryBody;
import cqm.syntax.tree.QueryBody.MemberPath;
import cqm.syntax.tree.TypeRef;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the syntax trees of a model's declarations, such as entities and queries, from ANTLR's parse trees. */
public final class DeclarationBuilder {
    private final BuildContext tree;
    private final ExprBuilder values;

    public DeclarationBuilder(BuildContext tree) {
        this.tree = tree;
        this.values = ExprBuilder.forTerms(tree);
    }

    public Declaration build(CqmUnitContext unit) {
        DeclarationContext node = unit.declaration();
        tree.declare(tree.facts(unit.FACT()));
        tree.declare(tree.facts(node.getTokens(CqmLexer.FACT)));
        Name name = tree.name(node.getRuleContext(NewWordContext.class, 0));
        Span span = tree.whole();
        if (node instanceof TypeDeclarationContext type) {
            List<Declaration.Member> members = new ArrayList<>();
            type.line().forEach(line -> line(line, members));
            return new Declaration.Type(
                    name,
                    type.RELATIONSHIP() != null,
                    tree.optionalName(type.entityName()),
                    List.copyOf(members),
                    span);
        }
        if (node instanceof QueryDeclarationContext query) {
            QueryBody body = body(query.query());
            return new Declaration.Query(
                    name, tree.optionalName(query.usedTable()), tree.errors().isEmpty() ? body : null, span);
        }
        if (node instanceof WriteDeclarationContext write) {
            return new Declaration.Write(
                    name, write.change().stream().flatMap(this::changes).toList(), span);
        }
        return new Declaration.Workflow(
                name,
                BuildContext.map(((WorkflowDeclarationContext) node).chain(), chain -> tree.names(chain.stepName())),
                span);
    }

    /** Adds the line's member. A line of nothing but facts is about the whole declaration. */
    public void line(LineContext node, List<Declaration.Member> members) {
        MemberContext member = node.member();
        if (member == null) {
            tree.declare(tree.facts(node.FACT()));
            return;
        }
        Span span = tree.span(member);
        List<Fact> facts = tree.facts(member.FACT());
        tree.declare(facts.stream().filter(Fact.Ignore.class::isInstance).toList());
        MemberTypeContext written = member.memberType();
        TypeRef type = written.type() != null
                ? values.type(written.type())
                : new TypeRef.Named(tree.qualified(written), List.of(), tree.span(written));
        Declaration.End end =
                member.end() == null ? null : member.end().ONE() != null ? Declaration.End.ONE : Declaration.End.MANY;
        members.add(new Declaration.Member(tree.name(member.start), end, type, tree.notes(span, facts), span));
    }

    private QueryBody body(QueryContext node) {
        if (node.item().isEmpty()) {
            tree.error(SyntaxError.of(tree.span(node.SELECT()), "Nothing is selected.")
                    .withHelp("List members, or write `*`.")
                    .withRepair("Select *", Span.at(tree.span(node.SELECT()).end()), " *"));
        }
        return new QueryBody(
                BuildContext.map(node.item(), this::item),
                tree.name(node.entityName()),
                BuildContext.map(node.join(), this::join),
                node.criterion().stream().flatMap(this::conditions).toList(),
                paths(node.groups),
                paths(node.partitions),
                BuildContext.map(node.bucket(), this::bucket),
                BuildContext.map(
                        node.sort(),
                        sort -> new QueryBody.Order(path(sort.path()), sort.DESC() != null, tree.span(sort))),
                node.count() == null ? null : values.simple(node.count()),
                tree.span(node));
    }

    private QueryBody.Item item(ItemContext node) {
        Span span = tree.span(node);
        Name alias = tree.optionalName(node.newWord());
        if (node.aggregateName() != null) {
            return new QueryBody.Aggregate(
                    tree.name(node.start), node.path() == null ? null : path(node.path()), alias, span);
        }
        return node.path() == null
                ? new QueryBody.Everything(span)
                : new QueryBody.Selected(path(node.path()), alias, span);
    }

    private QueryBody.Join join(JoinContext node) {
        return new QueryBody.Join(
                tree.name(node.entityName()),
                BuildContext.map(
                        node.equation(),
                        equation -> new QueryBody.Match(path(equation.path(0)), path(equation.path(1)))),
                tree.span(node));
    }

    private Stream<QueryBody.Condition> conditions(CriterionContext node) {
        MemberPath path = path(node.path());
        Span span = tree.span(node);
        if (node.BETWEEN() != null) {
            return Stream.of(
                    new QueryBody.Condition(path, Operator.AT_LEAST, value(node.value(0)), span),
                    new QueryBody.Condition(path, Operator.AT_MOST, value(node.value(1)), span));
        }
        Expr value = node.inValues() != null ? values.inValues(node.inValues()) : value(node.value(0));
        return Stream.of(new QueryBody.Condition(path, RelationBuilder.operator(node.operator), value, span));
    }

    private Expr value(ValueContext node) {
        return node.term() == null ? values.simple(node) : values.term(node.term());
    }

    private QueryBody.Bucket bucket(BucketContext node) {
        Expr.Literal count =
                node.INTEGER() == null ? null : values.literal(node.INTEGER().getSymbol());
        return new QueryBody.Bucket(tree.name(node.start), path(node.path()), count, tree.span(node));
    }

    private List<MemberPath> paths(@Nullable PathsContext node) {
        return node == null ? List.of() : BuildContext.map(node.path(), this::path);
    }

    private MemberPath path(PathContext node) {
        return new MemberPath(tree.names(node.word()), tree.span(node));
    }

    private Stream<Declaration.Change> changes(ChangeContext node) {
        Declaration.Change.Kind kind =
                Declaration.Change.Kind.valueOf(node.kind.getText().toUpperCase(Locale.ROOT));
        return node.entityName().stream()
                .map(type ->
                        new Declaration.Change(kind, tree.name(type), tree.names(node.memberName()), tree.span(node)));
    }
}

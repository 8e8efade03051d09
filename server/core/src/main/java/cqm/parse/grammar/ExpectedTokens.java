package cqm.parse.grammar;

import static cqm.grammar.CqmParser.*;

import cqm.parse.lexer.TokenKinds;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.antlr.v4.runtime.Token;

/**
 * The tokens and kinds of name that may come next in a statement.
 *
 * @param keywords token types, in the grammar's order, without the keywords that could only be a name here
 * @param marks the token types of punctuation
 * @param canEnd true if the statement is already complete
 */
public record ExpectedTokens(
        SortedSet<Integer> keywords, SortedSet<Integer> marks, Set<ExpectedName> slots, boolean canEnd) {
    public static ExpectedTokens after(GrammarWalker prefix) {
        SortedSet<Integer> keywords = new TreeSet<>();
        SortedSet<Integer> marks = new TreeSet<>();
        Set<ExpectedName> slots = EnumSet.noneOf(ExpectedName.class);
        boolean canEnd = false;
        for (GrammarWalker.Option option : prefix.options()) {
            int rule = option.rules().get(0);
            if (rule == RULE_name || rule == RULE_word) {
                slots.add(slot(option.rules()));
                continue;
            }
            for (int type : option.tokens().toArray()) {
                canEnd |= type == Token.EOF;
                if (TokenKinds.isKeyword(type)) {
                    keywords.add(type);
                } else if (type == FACT) {
                    slots.add(ExpectedName.FACT);
                } else if (type == STRING || type == INTEGER) {
                    if (rule != RULE_type && rule != RULE_typeArgument && rule != RULE_role) {
                        slots.add(
                                option.rules().contains(RULE_optionValue)
                                        ? ExpectedName.OPTION_VALUE
                                        : ExpectedName.VALUE);
                    }
                } else if (type != Token.EOF && TokenKinds.spelling(type) != null) {
                    marks.add(type);
                }
            }
        }
        if (slots.contains(ExpectedName.OPTION_VALUE)) {
            // The grammar accepts any term as an option's value, only so that a wrong one can be explained.
            keywords.retainAll(Set.of(TRUE, FALSE));
            slots.retainAll(Set.of(ExpectedName.OPTION_VALUE));
        }
        return new ExpectedTokens(keywords, marks, slots, canEnd);
    }

    private static ExpectedName slot(List<Integer> rules) {
        for (int rule : rules) {
            ExpectedName slot =
                    switch (rule) {
                        case RULE_column -> columnSlot(rules);
                        case RULE_keyspaceName -> ExpectedName.KEYSPACE;
                        case RULE_tableName -> ExpectedName.TABLE;
                        case RULE_viewName -> ExpectedName.VIEW;
                        case RULE_indexName -> ExpectedName.INDEX;
                        case RULE_userTypeName -> ExpectedName.USER_TYPE;
                        case RULE_userFunctionName, RULE_routineName -> ExpectedName.USER_FUNCTION;
                        case RULE_typeName -> ExpectedName.TYPE;
                        case RULE_functionName -> ExpectedName.FUNCTION;
                        case RULE_fieldName -> ExpectedName.FIELD;
                        case RULE_optionName -> ExpectedName.OPTION;
                        case RULE_newObjectName -> ExpectedName.NEW_OBJECT;
                        case RULE_entityName -> ExpectedName.ENTITY;
                        case RULE_path -> ExpectedName.PATH;
                        case RULE_memberName -> ExpectedName.MEMBER;
                        case RULE_stepName -> ExpectedName.STEP;
                        case RULE_usedTable -> ExpectedName.USED_TABLE;
                        case RULE_aggregateName -> ExpectedName.AGGREGATE;
                        case RULE_bucketName -> ExpectedName.BUCKET;
                        default -> null;
                    };
            if (slot != null) {
                return slot;
            }
        }
        return ExpectedName.NEW_NAME;
    }

    private static ExpectedName columnSlot(List<Integer> rules) {
        for (int rule : rules) {
            ExpectedName slot =
                    switch (rule) {
                        case RULE_term -> ExpectedName.VALUE;
                        case RULE_selector -> ExpectedName.SELECTED_COLUMN;
                        case RULE_relation -> ExpectedName.RESTRICTED_COLUMN;
                        case RULE_ordering, RULE_groupBy -> ExpectedName.ORDERED_COLUMN;
                        case RULE_insert -> ExpectedName.INSERTED_COLUMN;
                        case RULE_assignment, RULE_condition, RULE_delete -> ExpectedName.CHANGED_COLUMN;
                        case RULE_primaryKey -> ExpectedName.KEY_COLUMN;
                        case RULE_order -> ExpectedName.CLUSTERING_COLUMN;
                        default -> null;
                    };
            if (slot != null) {
                return slot;
            }
        }
        return ExpectedName.COLUMN;
    }
}

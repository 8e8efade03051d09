package cqm.parse;

import static cqm.grammar.CqmParser.*;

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
record Expectation(SortedSet<Integer> keywords, SortedSet<Integer> marks, Set<Slot> slots, boolean canEnd) {
    static Expectation after(Prefix prefix) {
        SortedSet<Integer> keywords = new TreeSet<>();
        SortedSet<Integer> marks = new TreeSet<>();
        Set<Slot> slots = EnumSet.noneOf(Slot.class);
        boolean canEnd = false;
        for (Prefix.Option option : prefix.options()) {
            int rule = option.rules().get(0);
            if (rule == RULE_name || rule == RULE_word) {
                slots.add(slot(option.rules()));
                continue;
            }
            for (int type : option.tokens().toArray()) {
                canEnd |= type == Token.EOF;
                if (Tokens.isKeyword(type)) {
                    keywords.add(type);
                } else if (type == FACT) {
                    slots.add(Slot.FACT);
                } else if (type == STRING || type == INTEGER) {
                    if (rule != RULE_type && rule != RULE_typeArgument && rule != RULE_role) {
                        slots.add(option.rules().contains(RULE_optionValue) ? Slot.OPTION_VALUE : Slot.VALUE);
                    }
                } else if (type != Token.EOF && Tokens.spelling(type) != null) {
                    marks.add(type);
                }
            }
        }
        if (slots.contains(Slot.OPTION_VALUE)) {
            // The grammar accepts any term as an option's value, only so that a wrong one can be explained.
            keywords.retainAll(Set.of(TRUE, FALSE));
            slots.retainAll(Set.of(Slot.OPTION_VALUE));
        }
        return new Expectation(keywords, marks, slots, canEnd);
    }

    private static Slot slot(List<Integer> rules) {
        for (int rule : rules) {
            Slot slot =
                    switch (rule) {
                        case RULE_column -> columnSlot(rules);
                        case RULE_keyspaceName -> Slot.KEYSPACE;
                        case RULE_tableName -> Slot.TABLE;
                        case RULE_viewName -> Slot.VIEW;
                        case RULE_indexName -> Slot.INDEX;
                        case RULE_userTypeName -> Slot.USER_TYPE;
                        case RULE_userFunctionName, RULE_routineName -> Slot.USER_FUNCTION;
                        case RULE_typeName -> Slot.TYPE;
                        case RULE_functionName -> Slot.FUNCTION;
                        case RULE_fieldName -> Slot.FIELD;
                        case RULE_optionName -> Slot.OPTION;
                        case RULE_newObjectName -> Slot.NEW_OBJECT;
                        case RULE_entityName -> Slot.ENTITY;
                        case RULE_path -> Slot.PATH;
                        case RULE_memberName -> Slot.MEMBER;
                        case RULE_stepName -> Slot.STEP;
                        case RULE_usedTable -> Slot.USED_TABLE;
                        case RULE_aggregateName -> Slot.AGGREGATE;
                        case RULE_bucketName -> Slot.BUCKET;
                        default -> null;
                    };
            if (slot != null) {
                return slot;
            }
        }
        return Slot.NEW_NAME;
    }

    private static Slot columnSlot(List<Integer> rules) {
        for (int rule : rules) {
            Slot slot =
                    switch (rule) {
                        case RULE_term -> Slot.VALUE;
                        case RULE_selector -> Slot.SELECTED_COLUMN;
                        case RULE_relation -> Slot.RESTRICTED_COLUMN;
                        case RULE_ordering, RULE_groupBy -> Slot.ORDERED_COLUMN;
                        case RULE_insert -> Slot.INSERTED_COLUMN;
                        case RULE_assignment, RULE_condition, RULE_delete -> Slot.CHANGED_COLUMN;
                        case RULE_primaryKey -> Slot.KEY_COLUMN;
                        case RULE_order -> Slot.CLUSTERING_COLUMN;
                        default -> null;
                    };
            if (slot != null) {
                return slot;
            }
        }
        return Slot.COLUMN;
    }
}

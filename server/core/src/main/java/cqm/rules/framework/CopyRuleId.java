package cqm.rules.framework;

import cqm.finding.RuleId;

/** The ids of the findings about tables that are copies of others. */
public enum CopyRuleId implements RuleId {
    COPY_NOT_WRITTEN
}

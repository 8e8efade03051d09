package cqm.rules.query;

import cqm.finding.RuleId;

/** The ids of the findings about tables that are copies of others. */
public enum CopyRule implements RuleId {
    COPY_NOT_WRITTEN
}

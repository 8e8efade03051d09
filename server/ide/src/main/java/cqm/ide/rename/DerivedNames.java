package cqm.ide.rename;

import cqm.ide.symbol.Symbol;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import java.util.Objects;

/** Works out a derived column's new name when the entity or member that it is named after is renamed. */
final class DerivedNames {
    private DerivedNames() {}

    /**
     * Returns the column's new name. A column that is named after the whole path, or after just the attribute, is
     * renamed in the same way. Any other column keeps its name.
     */
    static String after(String column, ColumnValue.OfPath value, Symbol renamed, String name) {
        MemberPath before = value.path();
        MemberPath after = new MemberPath(
                before.root(),
                before.steps().stream().map(step -> step(step, renamed, name)).toList());
        if (value instanceof ColumnValue.Attribute) {
            return column.equals(before.columnName())
                    ? after.columnName()
                    : column.equals(before.last().name()) ? after.last().name() : column;
        }
        if (value instanceof ColumnValue.TimeBucket bucket && column.equals(bucket.columnName())) {
            return bucket.at(after).columnName();
        }
        return value instanceof ColumnValue.Element element && column.equals(element.columnName())
                ? element.at(after).columnName()
                : column;
    }

    private static Member step(Member step, Symbol renamed, String name) {
        boolean isIt = renamed instanceof Symbol.OfMember && Objects.equals(step.origin(), renamed.origin());
        boolean leadsToIt = renamed instanceof Symbol.OfEntity && renamed.name().equals(step.target());
        return new Member(
                isIt ? name : step.name(),
                step.owner(),
                step.type(),
                leadsToIt ? name : step.target(),
                step.end(),
                step.isKey(),
                step.notes(),
                step.origin());
    }
}

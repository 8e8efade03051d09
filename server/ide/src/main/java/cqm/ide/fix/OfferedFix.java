package cqm.ide.fix;

import cqm.analysis.Problem;
import cqm.analysis.QuickFix;

/**
 * A fix to show to the user, with the problem that it solves, which may be in another file.
 *
 * @param preferred true if an editor may apply it without showing the others
 */
public record OfferedFix(Problem problem, QuickFix remedy, boolean preferred) {}

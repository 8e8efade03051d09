package cqm.ide.fix;

import cqm.analysis.Problem;
import cqm.analysis.Remedy;

/**
 * A fix to show to the user, with the problem that it solves, which may be in another file.
 *
 * @param preferred true if an editor may apply it without showing the others
 */
public record Offer(Problem problem, Remedy remedy, boolean preferred) {}

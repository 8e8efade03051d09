package cqm.project;

/** Whoever loads a project: a command, or the public API. It supplies standard input, and is told what goes wrong. */
public interface Caller {
    /** All of standard input, for the path {@code -}. */
    byte[] input();

    /** Says something that the user should know, but that is no failure. */
    void note(String message);

    /** Says what could not be done. The rest of the work may go on, but its outcome is a failure. */
    void complain(String message);

    boolean hasComplained();

    /** Reports a bug in cqm itself, which has stopped one check. */
    void fault(String what, Throwable cause);
}

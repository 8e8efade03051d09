package cqm.semantics.literals;

/** Thrown when text is not a valid value of the wanted type. The message completes "... is not a valid date: ". */
final class MalformedValueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MalformedValueException(String reason) {
        super(reason, null, false, false);
    }

    static void unless(boolean condition, String reason) {
        if (!condition) {
            throw new MalformedValueException(reason);
        }
    }
}

package cqm.api;

import org.jspecify.annotations.Nullable;

/** Says why {@link Cqm} could not do what was asked. The message has one line for each reason. */
public final class CqmException extends Exception {
    private static final long serialVersionUID = 1;

    CqmException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

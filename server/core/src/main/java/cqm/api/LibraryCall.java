package cqm.api;

import cqm.project.Caller;
import cqm.project.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one call of the API. Whatever would make a command fail becomes an exception, so no partial result is returned. */
final class LibraryCall implements Caller {
    private final List<String> messages = new ArrayList<>();
    private boolean hasFailed;
    private @Nullable Throwable bug;

    private LibraryCall() {}

    static <T> T run(Function<Caller, T> work) throws CqmException {
        LibraryCall call = new LibraryCall();
        try {
            T result = work.apply(call);
            if (!call.hasComplained()) {
                return result;
            }
        } catch (InputException failure) {
            if (failure.getMessage() != null) {
                call.complain(failure.getMessage());
            }
        }
        throw call.failure();
    }

    private synchronized CqmException failure() {
        return new CqmException(String.join("\n", messages), bug);
    }

    @Override
    public byte[] input() {
        throw new InputException("the library does not read standard input");
    }

    @Override
    public synchronized void note(String message) {
        messages.add(message);
    }

    @Override
    public synchronized void complain(String message) {
        note(message);
        hasFailed = true;
    }

    @Override
    public synchronized boolean hasComplained() {
        return hasFailed;
    }

    @Override
    public synchronized void fault(String what, Throwable cause) {
        complain("internal error: " + what);
        bug = cause;
    }
}

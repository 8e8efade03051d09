package cqm.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Records the questions that a computation asks of its input, with their answers. Its result then stays valid for as long
 * as those questions get the same answers.
 *
 * @param <S> the input, which changes from one revision to the next
 */
public final class ReadLog<S> {
    /** {@code names} is the {@link NameFilter} whose change can change the answer. */
    record Read<S>(
            long names,
            Function<S, ? extends @Nullable Object> question,
            @Nullable Object answer) {}

    private final S input;
    private final List<Read<S>> reads = new ArrayList<>(4);
    private long names = NameFilter.NONE;

    public ReadLog(S input) {
        this.input = input;
    }

    /** The question must read nothing but its argument, since it is asked again of later inputs. */
    public <T extends @Nullable Object> T ask(long aboutNames, Function<S, T> question) {
        names |= aboutNames;
        T answer = question.apply(input);
        reads.add(new Read<>(aboutNames, question, answer));
        return answer;
    }

    public <T> Memo<S, T> memoOf(T result) {
        return new Memo<>(result, List.copyOf(reads), names);
    }
}

package cqm.lsp;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that touches the analysis. Messages are handled in the order they came, so a request always sees the
 * edits before it. Findings are worked out only while no message waits, which merges bursts of edits with no delay.
 */
final class Worker {
    private static final long STACK_BYTES = 16L << 20;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final BiConsumer<String, Throwable> log;
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile boolean isStarted;

    Worker(BiConsumer<String, Throwable> log) {
        this.log = log;
    }

    /** {@code idleStep} does a little background work, and returns false once there is none left. */
    void start(BooleanSupplier idleStep) {
        Thread thread = new Thread(null, () -> work(idleStep), "cqm-worker", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        isStarted = true;
    }

    /** Lets the thread finish the messages that have come, but not for long. */
    void stop() {
        submit(() -> stopped.complete(true));
        if (isStarted) {
            stopped.completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
        }
    }

    void submit(Runnable task) {
        tasks.add(task);
    }

    /** A request that is cancelled before its turn costs nothing. */
    <T> CompletableFuture<T> answer(Supplier<@Nullable T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        submit(() -> {
            try {
                if (!answer.isCancelled()) {
                    answer.complete(request.get());
                }
            } catch (ResponseErrorException refusal) {
                answer.completeExceptionally(refusal);
            } finally {
                if (!answer.isDone()) {
                    answer.completeExceptionally(new ResponseErrorException(new ResponseError(
                            ResponseErrorCode.InternalError, "cqm could not answer; see its log.", null)));
                }
            }
        });
        return answer;
    }

    private void work(BooleanSupplier idleStep) {
        while (!stopped.isDone()) {
            try {
                Runnable task = tasks.poll();
                if (task != null) {
                    task.run();
                } else if (!idleStep.getAsBoolean()) {
                    tasks.take().run();
                }
            } catch (InterruptedException interrupted) {
                return;
            } catch (RuntimeException | Error fault) {
                log.accept("a task failed", fault);
            }
        }
    }
}

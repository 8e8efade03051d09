package cqm.lsp.session;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs tasks in the order that they came. Its idle work is done only while no task waits, which merges
 * bursts of edits with no delay.
 */
public final class Worker {
    private static final long STACK_BYTES = 16L << 20;

    private final String name;
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final BiConsumer<String, Throwable> log;
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private @Nullable BooleanSupplier idleStep;
    private boolean isStarted;
    private volatile boolean isStopping;

    Worker(String name, BiConsumer<String, Throwable> log) {
        this.name = name;
        this.log = log;
    }

    /** The thread starts with its first task. {@code step} does a little idle work, and returns false once none is left. */
    public synchronized void startWhenNeeded(BooleanSupplier step) {
        idleStep = step;
        startIfReady();
    }

    public synchronized void submit(Runnable task) {
        tasks.add(task);
        startIfReady();
    }

    private void startIfReady() {
        BooleanSupplier step = idleStep;
        if (!isStarted && step != null && !tasks.isEmpty()) {
            isStarted = true;
            Thread thread = new Thread(null, () -> work(step), "cqm-" + name, STACK_BYTES);
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Completes when the tasks that have come are done. */
    synchronized CompletableFuture<Boolean> stop() {
        isStopping = true;
        tasks.add(() -> stopped.complete(true));
        return isStarted ? stopped : CompletableFuture.completedFuture(true);
    }

    /** A long task may give up once this is true. */
    boolean isStopping() {
        return isStopping;
    }

    /**
     * Runs one step of a request, unless the request has been cancelled. If the step fails, so does the request, so the
     * client is never left waiting.
     */
    static void attempt(CompletableFuture<?> answer, Runnable step) {
        try {
            if (!answer.isCancelled()) {
                step.run();
            }
        } catch (ResponseErrorException refusal) {
            answer.completeExceptionally(refusal);
        } catch (RuntimeException | Error fault) {
            answer.completeExceptionally(new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.InternalError, "cqm could not answer; see its log.", null)));
            throw fault;
        }
    }

    public <T> CompletableFuture<T> answer(Supplier<@Nullable T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        submit(() -> attempt(answer, () -> answer.complete(request.get())));
        return answer;
    }

    private void work(BooleanSupplier step) {
        while (!stopped.isDone()) {
            try {
                Runnable task = tasks.poll();
                if (task != null) {
                    task.run();
                } else if (!step.getAsBoolean()) {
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

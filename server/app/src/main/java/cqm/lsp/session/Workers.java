package cqm.lsp.session;

import cqm.analysis.Analysis;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Owns the background threads of the language server. */
public final class Workers {
    private final BiConsumer<String, Throwable> log;
    private final Worker typing;
    private final List<Worker> others = new CopyOnWriteArrayList<>();

    public Workers(BiConsumer<String, Throwable> log) {
        this.log = log;
        this.typing = new Worker("typing", log);
    }

    /** Takes the client's messages in order, and owns the {@link LiveSession}. */
    public Worker typing() {
        return typing;
    }

    /** One more thread. {@code idleStep} does a little work while no task waits, and returns false once none is left. */
    Worker background(String name, BooleanSupplier idleStep) {
        Worker worker = new Worker(name, log);
        worker.startWhenNeeded(idleStep);
        others.add(worker);
        return worker;
    }

    /** Each thread that reads snapshots needs an analysis of its own. */
    Analysis newAnalysis() {
        return new Analysis(false, log);
    }

    /** Lets the threads answer the messages that have come, but not for long. */
    public void stop() {
        CompletableFuture<?> all = typing.stop()
                .thenCompose(stopped -> CompletableFuture.allOf(
                        others.stream().map(Worker::stop).toArray(CompletableFuture<?>[]::new)));
        all.completeOnTimeout(null, 2, TimeUnit.SECONDS).join();
    }
}

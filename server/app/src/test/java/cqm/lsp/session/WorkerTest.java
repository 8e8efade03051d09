package cqm.lsp.session;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.lsp.TestClient;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Tests how a {@link Worker} treats requests that are cancelled or that fail. */
class WorkerTest {
    private final List<Throwable> faults = Collections.synchronizedList(new ArrayList<>());
    private final Worker worker = new Worker("test", (what, fault) -> faults.add(fault));

    @Test
    void aCancelledRequestIsNotRun() throws Exception {
        List<String> ran = new ArrayList<>();
        worker.answer(() -> ran.add("cancelled")).cancel(true);
        CompletableFuture<Boolean> next = worker.answer(() -> ran.add("next"));
        worker.startWhenNeeded(() -> false);
        TestClient.await(next);
        TestClient.await(worker.stop());
        assertThat(ran).containsExactly("next");
    }

    @Test
    void aFailingRequestCostsOnlyItselfAndIsLogged() throws Exception {
        worker.startWhenNeeded(() -> false);
        CompletableFuture<Object> failing = worker.answer(() -> {
            throw new StackOverflowError();
        });
        assertThat(TestClient.await(worker.answer(() -> "fine"))).isEqualTo("fine");
        TestClient.await(worker.stop());
        assertThat(failing).isCompletedExceptionally();
        assertThat(faults).singleElement().isInstanceOf(StackOverflowError.class);
    }
}

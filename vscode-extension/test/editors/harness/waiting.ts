// Helpers that wait until the editor reaches a state.
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, for a small and busy machine. A test that passes never waits this long. */
export const PATIENCE_MS = 90_000;

/** Repeats `attempt` until it stops throwing. When patience runs out, its last error fails the test. */
export async function eventually<T>(attempt: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    try {
      return await attempt();
    } catch {
      await sleep(200);
    }
  }
  return attempt();
}

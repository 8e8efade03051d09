// Fake Java installations for the unit tests.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** For `describe`: the fake launchers are shell scripts. */
export const needsShell = { skip: process.platform === "win32" };

const scratch = mkdtempSync(join(tmpdir(), "cqm test é "));
process.on("exit", () => {
  rmSync(scratch, { recursive: true });
});

export function newFolder(): string {
  return mkdtempSync(join(scratch, "case-"));
}

/** Makes `home/bin/java` a shell script, and returns its path. */
export function fakeLauncher(home: string, script: string): string {
  mkdirSync(join(home, "bin"), { recursive: true });
  const launcher = join(home, "bin", "java");
  writeFileSync(launcher, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return launcher;
}

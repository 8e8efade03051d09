import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import type { Sandbox } from "./sandbox";
import { PATIENCE_MS } from "./waiting";

/** Runs test/editors/neovim/`script` in headless Neovim on `file`, with the server that the .vsix holds. */
export function inNeovim(sandbox: Sandbox, file: string, script: string): void {
  const env = {
    ...process.env,
    LC_ALL: "C.UTF-8",
    XDG_CACHE_HOME: sandbox.folder,
    XDG_STATE_HOME: sandbox.folder,
    CQM_SERVER: resolve("target/extension/server"),
    CQM_HARNESS: resolve("test/editors/harness/neovim.lua"),
    CQM_SCRIPT: resolve("test/editors/neovim", script),
    CQM_PATIENCE_MS: String(PATIENCE_MS),
  };
  const args = ["--headless", "-u", "NONE", "-i", "NONE", "-n", file, "-c", "lua dofile(vim.env.CQM_HARNESS)"];
  const run = spawnSync("nvim", args, { cwd: sandbox.workspace, env, encoding: "utf8", timeout: 3 * PATIENCE_MS });
  assert.ifError(run.error);
  assert.equal(run.status, 0, run.stderr);
}

// Starts Java processes.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";

const TIMEOUT_MS = 30_000;

/** How every Java process is started. */
export function processOptions(): { cwd: string; env: NodeJS.ProcessEnv } {
  return {
    // Not the workspace: version managers choose a Java by the files in the current folder.
    cwd: homedir(),
    // On Linux, Java can open non-ASCII file names only under a UTF-8 locale that is really installed.
    env: process.platform === "linux" ? { ...process.env, LC_ALL: "C.UTF-8" } : process.env,
  };
}

/** Runs Java to its end and returns its standard error. Rejects when it fails, or is stopped by `signal`. */
export async function runJava(
  launcher: string,
  args: readonly string[],
  signal = AbortSignal.timeout(TIMEOUT_MS),
): Promise<string> {
  const options = { ...processOptions(), signal, windowsHide: true };
  return (await promisify(execFile)(launcher, args, options)).stderr;
}

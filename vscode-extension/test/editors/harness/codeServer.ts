// Runs code-server, which is VS Code in a browser, with the extension installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { eventually } from "./waiting";

export interface CodeServerOptions {
  /** Opens the workspace in restricted mode. */
  readonly untrusted?: boolean;
  /** Leaves every `editor.*` setting as a new user has it. */
  readonly defaultEditor?: boolean;
  /** Installed in place of target/cqm.vsix. */
  readonly vsix?: string;
  /** Changes to the editor's environment. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface CodeServer {
  readonly url: string;
  readonly userData: string;
  stop(): Promise<void>;
}

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.reduceMotion": "on",
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "chat.commandCenter.enabled": false,
};

/** These only make the screenshots easier to read. */
const LOOKS = {
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.scrollBeyondLastLine": false,
  "editor.fontSize": 15,
  "breadcrumbs.enabled": false,
};

/** Installs the extension into a fresh code-server that keeps its state in `folder`, and starts it. */
export async function startCodeServer(folder: string, options: CodeServerOptions): Promise<CodeServer> {
  const home = execFileSync("scripts/install-code-server", { encoding: "utf8" }).trim();
  const [config, userData] = [join(folder, "config.yaml"), join(folder, "data")];
  mkdirSync(join(userData, "User"), { recursive: true });
  const settings = options.defaultEditor ? SETTINGS : { ...SETTINGS, ...LOOKS };
  writeFileSync(join(userData, "User", "settings.json"), JSON.stringify(settings));
  writeFileSync(config, "auth: none\n");

  const args = [join(home, "out/node/entry.js"), "--config", config, "--user-data-dir", userData];
  args.push("--extensions-dir", join(folder, "extensions"));
  // With VSCODE_IPC_HOOK_CLI, code-server would hand its arguments to the editor that runs these tests.
  const env = { ...process.env, ...options.env, EXTENSIONS_GALLERY: "{}", VSCODE_IPC_HOOK_CLI: undefined };
  const vsix = resolve(options.vsix ?? "target/cqm.vsix");
  execFileSync(process.execPath, [...args, "--install-extension", vsix], { env, stdio: "pipe" });

  // It has no password, so it stays on loopback, in a process group that ends with the test.
  args.push("--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-proxy");
  args.push(...(options.untrusted ? [] : ["--disable-workspace-trust"]));
  const server = spawn(process.execPath, args, { env, detached: true });
  const exited = once(server, "exit");
  const kill = () => {
    if (server.pid !== undefined && server.exitCode === null) {
      process.kill(-server.pid, "SIGKILL");
    }
  };
  process.once("exit", kill);

  let output = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (chunk) => (output += String(chunk)));
  }
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };
  try {
    const url = await eventually(() => /listening on (http\S+)/.exec(output)?.[1] ?? assert.fail(output));
    return { url, userData, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

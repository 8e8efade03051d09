// What the benchmarks share: a language server in a fresh project, and the timing of steps.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type ConfigurationParams,
  createMessageConnection,
  type Diagnostic,
  type FullDocumentDiagnosticReport,
  type InitializeResult,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type ServerCapabilities,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";

/** Texts by their paths in the project. The first is the one that is opened. */
export type Files = Record<string, string>;

export interface Running {
  server: MessageConnection;
  capabilities: ServerCapabilities;
  /** The server and the processes that it starts are in a session of their own, which has this id. */
  pid: number;
  uri: string;
  lines: string[];
  /** Milliseconds from the launch to the first diagnostics. */
  startTime: number;
  /** Sends a new version of the document, and waits for its diagnostics. */
  diagnosticsAfter: (version: number, send: () => Promise<void>) => Promise<Diagnostic[]>;
}

export const CQM = [resolve("../bin/cqm"), "lsp"];

const CAPABILITIES = {
  workspace: { configuration: true },
  textDocument: { publishDiagnostics: { versionSupport: true }, completion: { completionItem: { snippetSupport: true } } },
};

export const times = <T>(count: number, item: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => item(i));

/** The value below which this share of the samples lies. */
export function quantile(samples: readonly number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.floor((samples.length - 1) * share + 0.5)] ?? NaN;
}

/** In milliseconds. */
export async function timeOf(step: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await step();
  return performance.now() - start;
}

/** Starts a server on the files, opens the first, and ends the server once the work is done. */
export async function withServer<T>(command: readonly string[], files: Files, work: (running: Running) => Promise<T>): Promise<T> {
  const root = mkdtempSync(join(tmpdir(), "cqm-benchmark-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const [name, text] = Object.entries(files)[0] ?? ["", ""];
  const uri = pathToFileURL(join(root, name)).href;
  const launched = performance.now();
  const child = spawn(command[0] ?? "", command.slice(1), { stdio: ["pipe", "pipe", "ignore"], detached: true });
  const pid = child.pid;
  if (pid === undefined) {
    throw new Error(`Cannot start ${command.join(" ")}`);
  }
  const server = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  let onPush: ((push: PublishDiagnosticsParams) => void) | undefined;
  server.onNotification("textDocument/publishDiagnostics", (push: PublishDiagnosticsParams) => onPush?.(push));
  server.onRequest("workspace/configuration", ({ items }: ConfigurationParams) => items.map(() => ({})));
  server.onRequest(() => null);
  server.listen();
  try {
    const rootUri = pathToFileURL(root).href;
    const { capabilities } = await server.sendRequest<InitializeResult>("initialize", { processId: process.pid, rootUri, capabilities: CAPABILITIES });
    await server.sendNotification("initialized", {});

    const diagnosticsAfter = async (version: number, send: () => Promise<void>): Promise<Diagnostic[]> => {
      if (capabilities.diagnosticProvider) {
        await send();
        return (await server.sendRequest<FullDocumentDiagnosticReport>("textDocument/diagnostic", { textDocument: { uri } })).items;
      }
      const pushed = new Promise<Diagnostic[]>((done) => {
        onPush = (push) => {
          if (push.uri === uri && (push.version ?? version) === version) {
            done(push.diagnostics);
          }
        };
      });
      await send();
      return pushed;
    };
    const textDocument = { uri, languageId: name.slice(name.lastIndexOf(".") + 1), version: 1, text };
    await diagnosticsAfter(1, () => server.sendNotification("textDocument/didOpen", { textDocument }));
    const startTime = performance.now() - launched;
    return await work({ server, capabilities, pid, uri, lines: text.split("\n"), startTime, diagnosticsAfter });
  } finally {
    server.dispose();
    process.kill(-pid, "SIGKILL");
    rmSync(root, { recursive: true });
  }
}

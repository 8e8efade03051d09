// Starts, restarts and stops the language server, and sends it cqm's own requests.
import { join } from "node:path";
import { EventEmitter, type LogOutputChannel, type Uri, type WorkspaceEdit } from "vscode";
import type * as protocol from "vscode-languageclient";
import { LanguageClient, State } from "vscode-languageclient/node";
import { processOptions } from "../java/run";
import { chooseLaunch } from "../settings";
import { ClassArchive } from "./classArchive";
import { javaArguments } from "./launch";
import { middleware } from "./middleware";
import type { Requests } from "./requests";

export const DOCUMENTS = ["cqm", "cql"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export interface ServerState {
  readonly phase: "starting" | "running" | "stopped";
  readonly detail: string;
}

/** The client's own two seconds are too few for a server that is busy indexing. */
const STOP_MS = 10_000;

const STARTING: ServerState = { phase: "starting", detail: "Starting" };
const STOPPED: ServerState = { phase: "stopped", detail: "The server has stopped" };

/** The life of the server's process and of its client. */
export class LanguageServer {
  private running: { readonly client: LanguageClient; readonly training: AbortController } | undefined;
  private lastStep = Promise.resolve();
  private readonly stateChanged = new EventEmitter<ServerState>();
  readonly onDidChangeState = this.stateChanged.event;

  constructor(
    private readonly serverFolder: string,
    private readonly storageFolder: string,
    private readonly log: LogOutputChannel,
  ) {}

  /** Starts the server with the current settings, in place of any that is running. */
  async restart(): Promise<void> {
    void this.stop();
    await this.inTurn(() => this.start());
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      const running = this.running;
      this.running = undefined;
      running?.training.abort();
      await running?.client.dispose(STOP_MS);
    });
  }

  /** Waits for a start that is under way. It fails with a sentence for the user. */
  async request<Name extends keyof Requests>(
    name: Name,
    document: Uri,
    params: Requests[Name]["params"],
  ): Promise<Requests[Name]["result"]> {
    const client = await this.started();
    return client.sendRequest(`cqm/${name}`, { ...params, textDocument: { uri: document.toString() } });
  }

  /** An edit that the server sent, in the form in which VS Code applies it. */
  async toWorkspaceEdit(edit: protocol.WorkspaceEdit): Promise<WorkspaceEdit> {
    return (await this.started()).protocol2CodeConverter.asWorkspaceEdit(edit);
  }

  private async started(): Promise<LanguageClient> {
    await this.lastStep;
    const client = this.running?.client;
    if (!client?.isRunning()) {
      throw new Error("The cqm server is not running. Run cqm: Show Log to see why, or cqm: Restart Server.");
    }
    return client;
  }

  /** Steps never overlap, so quick restarts leave exactly one server. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    this.lastStep = this.lastStep.then(step).catch((error: unknown) => {
      this.log.error(String(error));
    });
    return this.lastStep;
  }

  private async start(): Promise<void> {
    this.stateChanged.fire(STARTING);
    const launch = await chooseLaunch(this.serverFolder);
    if (!launch) {
      this.stateChanged.fire({ phase: "stopped", detail: "No Java was found" });
      return;
    }
    const archive = new ClassArchive(join(this.storageFolder, "class-archive"), launch);
    const args = javaArguments(launch, archive.options(), "lsp");
    this.log.info(`Starting ${launch.java.launcher} ${args.join(" ")}`);

    const executable = { command: launch.java.launcher, args, options: processOptions() };
    const options = { documentSelector: DOCUMENTS, outputChannel: this.log, middleware };
    const client = new LanguageClient("cqm", "cqm", executable, options);
    const ready: ServerState = { phase: "running", detail: `Running on ${launch.java.launcher}` };
    client.onDidChangeState(({ newState }) => {
      this.stateChanged.fire(newState === State.Running ? ready : newState === State.Starting ? STARTING : STOPPED);
    });
    const training = new AbortController();
    this.running = { client, training };
    await client.start();

    archive.ensure(training.signal).catch((error: unknown) => {
      this.log.info(`No class archive was made, so the next start is no faster: ${String(error)}`);
    });
  }
}

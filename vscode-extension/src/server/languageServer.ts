import { join } from "node:path";
import type { LogOutputChannel } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { processOptions } from "../java/run";
import { chooseLaunch } from "../settings";
import { ClassArchive } from "./classArchive";
import { javaArguments } from "./launch";

const documentSelector = ["cqm", "cql"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

/** The life of the server's process and of its client. */
export class LanguageServer {
  private running: { readonly client: LanguageClient; readonly training: AbortController } | undefined;
  private lastStep = Promise.resolve();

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
      await running?.client.dispose();
    });
  }

  /** Steps never overlap, so quick restarts leave exactly one server. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    this.lastStep = this.lastStep.then(step).catch((error: unknown) => {
      this.log.error(String(error));
    });
    return this.lastStep;
  }

  private async start(): Promise<void> {
    const launch = await chooseLaunch(this.serverFolder);
    if (!launch) {
      return;
    }
    const archive = new ClassArchive(join(this.storageFolder, "class-archive"), launch);
    const args = javaArguments(launch, archive.options(), "lsp");
    this.log.info(`Starting ${launch.java.launcher} ${args.join(" ")}`);

    const executable = { command: launch.java.launcher, args, options: processOptions() };
    const client = new LanguageClient("cqm", "cqm", executable, { documentSelector, outputChannel: this.log });
    const training = new AbortController();
    this.running = { client, training };
    await client.start();

    archive.ensure(training.signal).catch((error: unknown) => {
      this.log.info(`No class archive was made, so the next start is no faster: ${String(error)}`);
    });
  }
}

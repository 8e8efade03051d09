import { commands, type ExtensionContext, window, workspace } from "vscode";
import { exportDiagram } from "./commands/exportDiagram";
import { newTable } from "./commands/newTable";
import { openExample } from "./commands/openExample";
import { exportSchema, SchemaPreview } from "./commands/schema";
import { DiagramPreview } from "./preview/diagramPreview";
import { pullSchema } from "./pull/command";
import { LanguageServer } from "./server/languageServer";
import { JAVA_SETTINGS } from "./settings";
import { Sources } from "./sources";
import { showStatus } from "./status";

let running: LanguageServer | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("cqm", { log: true });
  const server = new LanguageServer(context.asAbsolutePath("server"), context.globalStorageUri.fsPath, log);
  running = server;
  const sources = new Sources(server);
  const diagram = new DiagramPreview(context.extensionUri, server, sources);
  const schema = new SchemaPreview(server, sources);

  const actions: Record<string, () => unknown> = {
    showDiagram: () => diagram.show(sources.current()),
    exportDiagram: () => exportDiagram(server, sources.current(), diagram.view),
    previewSchema: () => schema.show(sources.current()),
    exportSchema: () => exportSchema(server, sources.current()),
    pullSchema: () => pullSchema(context),
    newTable: () => newTable(server, sources.current()),
    openExample: () => openExample(context.extensionUri),
    restartServer: () => server.restart(),
    showLog: () => {
      log.show();
    },
  };
  context.subscriptions.push(
    log,
    sources,
    diagram,
    schema,
    showStatus(server),
    ...Object.entries(actions).map(([name, action]) => commands.registerCommand(`cqm.${name}`, () => run(action))),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(JAVA_SETTINGS)) {
        void server.restart();
      }
    }),
  );
  await server.restart();
}

/** A command that cannot be done throws a sentence for the user. */
async function run(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    void window.showErrorMessage(plain((error as Error).message));
  }
}

/** A notification turns `[text](target)` into a link, and a message may quote any name. */
function plain(message: string): string {
  return message.replaceAll("](", "] (");
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

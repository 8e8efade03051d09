// The extension's entry point. It starts the language server and registers the commands.
import { commands, type ExtensionContext, Uri, window, workspace } from "vscode";
import { Example } from "./commands/example";
import { exportDiagram } from "./commands/exportDiagram";
import { GeneratedCql } from "./commands/generatedCql";
import { newTable } from "./commands/newTable";
import { saveBeside } from "./commands/save";
import { DiagramPreview } from "./preview/diagramPreview";
import { pullSchema } from "./pull/command";
import { LanguageServer } from "./server/languageServer";
import { JAVA_SETTINGS } from "./settings";
import { Sources } from "./sources";
import { showStatus } from "./status";
import { typeOverClosers } from "./typing/typeOver";

let running: LanguageServer | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("cqm", { log: true });
  const server = new LanguageServer(context.asAbsolutePath("server"), context.globalStorageUri.fsPath, log);
  running = server;
  const sources = new Sources(server);
  const diagram = new DiagramPreview(context.extensionUri, server, sources);
  const generated = new GeneratedCql(server, sources);
  const example = new Example(context.extensionUri);

  const actions: Record<string, (...args: string[]) => unknown> = {
    showDiagram: () => diagram.show(sources.current()),
    exportDiagram: () => exportDiagram(server, sources.current(), diagram.view),
    previewSchema: () => generated.showSchema(sources.current()),
    showCql: (source, name) => generated.showStatements(Uri.parse(source), name),
    exportSchema: async () => {
      const source = sources.current();
      await saveBeside(source, ".schema.cql", await server.request("schema", source, {}));
    },
    pullSchema: () => pullSchema(context),
    newTable: () => newTable(server, sources.current()),
    openExample: () => example.show(),
    // The walkthrough, the model and the diagram need the whole width of a laptop's screen.
    startWalkthrough: () => Promise.all([commands.executeCommand("workbench.action.closeSidebar"), example.show()]),
    showExampleFixes: () => example.showFixes(),
    generateExampleTable: () => example.generateTable(),
    restartServer: () => server.restart(),
    showLog: () => {
      log.show();
    },
  };
  context.subscriptions.push(
    log,
    sources,
    diagram,
    generated,
    typeOverClosers(),
    showStatus(server),
    ...Object.entries(actions).map(([name, action]) =>
      commands.registerCommand(`cqm.${name}`, (...args: string[]) => run(() => action(...args))),
    ),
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

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageServer } from "./server/languageServer";
import { JAVA_SETTINGS } from "./settings";

let server: LanguageServer | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("cqm", { log: true });
  server = new LanguageServer(context.asAbsolutePath("server"), context.globalStorageUri.fsPath, log);
  context.subscriptions.push(
    log,
    commands.registerCommand("cqm.restartServer", () => server?.restart()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(JAVA_SETTINGS)) {
        void server?.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

// The Pull Schema command, which asks for a cluster and saves its schema to a file.
import { type ExtensionContext, ProgressLocation, Uri, window, workspace } from "vscode";
import { chooseLaunch } from "../settings";
import { FIRST_ANSWERS, QUESTIONS, securityChoices } from "./answers";
import { type Cluster, type Passwords, pull } from "./pull";

const TITLE = "Pull Schema from Cluster";
const LAST_ANSWERS = "pull";

/** The cluster comes from the user's answers, never from a workspace's settings, which could send a password elsewhere. */
export async function pullSchema(context: ExtensionContext): Promise<void> {
  const cluster = await askForCluster(context.workspaceState.get(LAST_ANSWERS, FIRST_ANSWERS));
  const file = cluster && (await askForFile());
  const launch = file && (await chooseLaunch(context.asAbsolutePath("server")));
  if (!launch) {
    return;
  }
  await context.workspaceState.update(LAST_ANSWERS, cluster);
  const passwords: Passwords = {
    get: (key) => context.secrets.get(key),
    store: (key, password) => context.secrets.store(key, password),
    delete: (key) => context.secrets.delete(key),
    ask: (prompt) => window.showInputBox({ title: TITLE, prompt, password: true, ignoreFocusOut: true }),
  };
  const progress = { location: ProgressLocation.Notification, title: "Pulling the schema", cancellable: true };
  await window.withProgress(progress, async (_, cancellation) => {
    const abort = new AbortController();
    cancellation.onCancellationRequested(() => {
      abort.abort();
    });
    try {
      if (await pull(launch, cluster, file.fsPath, passwords, abort.signal)) {
        await window.showTextDocument(file);
      }
    } catch (error) {
      if (!abort.signal.aborted) {
        throw error;
      }
    }
  });
}

async function askForCluster(last: Cluster): Promise<Cluster | undefined> {
  let cluster = last;
  for (const { name, prompt, fault } of QUESTIONS) {
    const validateInput = (text: string) => fault?.(text.trim());
    const question = { title: TITLE, prompt, value: last[name], validateInput, ignoreFocusOut: true };
    const answer = await window.showInputBox(question);
    if (answer === undefined) {
      return undefined;
    }
    cluster = { ...cluster, [name]: answer.trim() };
  }
  const placeHolder = "How is the connection secured?";
  const choices = securityChoices(cluster, last);
  const security = await window.showQuickPick(choices, { title: TITLE, placeHolder, ignoreFocusOut: true });
  const caFile = security && (security.caFile ?? (await window.showOpenDialog({ title: "CA file" }))?.[0]?.fsPath);
  return security && caFile !== undefined ? { ...cluster, tls: security.tls, caFile } : undefined;
}

function askForFile(): Thenable<Uri | undefined> {
  const folder = workspace.workspaceFolders?.[0]?.uri;
  const start = folder && { defaultUri: Uri.joinPath(folder, "cluster.cql") };
  return window.showSaveDialog({ title: TITLE, filters: { CQL: ["cql"] }, ...start });
}

import { type ExtensionContext, ProgressLocation, Uri, window, workspace } from "vscode";
import { chooseLaunch } from "../settings";
import { type Cluster, type Passwords, pull } from "./pull";

const TITLE = "Pull Schema from Cluster";
const LAST_ANSWERS = "pull";
const FIRST_ANSWERS: Cluster = {
  host: "localhost",
  port: "9042",
  datacenter: "",
  keyspace: "",
  user: "",
  tls: true,
  caFile: "",
};

const QUESTIONS = [
  { name: "host", prompt: "Host of a node", form: /^\S+$/ },
  { name: "port", prompt: "Its port for clients", form: /^\d{1,5}$/ },
  { name: "datacenter", prompt: "Its data centre; empty for any", form: /^/ },
  { name: "keyspace", prompt: "Keyspaces, with commas between; empty for all", form: /^(\w+(,\w+)*)?$/ },
  { name: "user", prompt: "User; empty for no login", form: /^/ },
] as const;

const SECURITY = [
  { label: "TLS", description: "Trust the authorities that Java trusts", tls: true, needsFile: false },
  { label: "TLS with a CA file", description: "Trust the certificates in a PEM file", tls: true, needsFile: true },
  { label: "No TLS", description: "A password travels in the clear", tls: false, needsFile: false },
];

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
  for (const { name, prompt, form } of QUESTIONS) {
    const validateInput = (text: string) => (form.test(text.trim()) ? undefined : prompt);
    const question = { title: TITLE, prompt, value: last[name], validateInput, ignoreFocusOut: true };
    const answer = await window.showInputBox(question);
    if (answer === undefined) {
      return undefined;
    }
    cluster = { ...cluster, [name]: answer.trim() };
  }
  const placeHolder = "How is the connection secured?";
  const security = await window.showQuickPick(SECURITY, { title: TITLE, placeHolder, ignoreFocusOut: true });
  const caFile = security?.needsFile ? (await window.showOpenDialog({ title: "CA file" }))?.[0]?.fsPath : "";
  return security && caFile !== undefined ? { ...cluster, tls: security.tls, caFile } : undefined;
}

function askForFile(): Thenable<Uri | undefined> {
  const folder = workspace.workspaceFolders?.[0]?.uri;
  const start = folder && { defaultUri: Uri.joinPath(folder, "cluster.cql") };
  return window.showSaveDialog({ title: TITLE, filters: { CQL: ["cql"] }, ...start });
}

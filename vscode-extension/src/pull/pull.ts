// Runs `cqm pull` for the editor, and handles its password and its errors.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { processOptions } from "../java/run";
import { javaArguments, type Launch } from "../server/launch";

/** What `cqm pull` is asked. An empty text leaves its option out. */
export interface Cluster {
  readonly host: string;
  readonly port: string;
  readonly datacenter: string;
  readonly keyspace: string;
  readonly user: string;
  readonly tls: boolean;
  readonly caFile: string;
}

/** The part of VS Code's secret storage that is needed, and a way to ask the user. */
export interface Passwords {
  get(key: string): PromiseLike<string | undefined>;
  store(key: string, password: string): PromiseLike<void>;
  delete(key: string): PromiseLike<void>;
  ask(prompt: string): PromiseLike<string | undefined>;
}

/** The advice in `cqm pull`'s messages that names an option, and what to do in the editor instead. */
const EDITOR_ADVICE: readonly (readonly [string, string])[] = [
  ["give --user", "pull again and enter a user"],
  ["with --ca-file", 'by choosing "TLS with a CA file"'],
  ["--no-tls connects", 'choosing "No TLS" connects'],
  ["needs --tls", "needs TLS"],
];

/**
 * Writes the schema to `file`, and asks for the password again for as long as the cluster refuses it. Returns false if the
 * user gives none. Any other failure throws, with a message for the user.
 */
export async function pull(
  launch: Launch,
  cluster: Cluster,
  file: string,
  passwords: Passwords,
  signal: AbortSignal,
): Promise<boolean> {
  const { host, port, user } = cluster;
  const args = [...javaArguments(launch, [], "pull"), ...pullArguments(cluster, file)];
  const run = (password?: string) => runPull(launch.java.launcher, args, password, signal);
  if (user === "") {
    await run();
    return true;
  }

  const key = `pull ${JSON.stringify([host, port, user])}`;
  const prompt = `Password of ${user} at ${host}:${port}`;
  let password = (await passwords.get(key)) ?? (await passwords.ask(prompt));
  while (password !== undefined) {
    try {
      await run(password);
      await passwords.store(key, password);
      return true;
    } catch (error) {
      if (!/refused the login|the password is empty/.test((error as Error).message)) {
        throw error;
      }
    }
    await passwords.delete(key);
    password = await passwords.ask(`The login was refused. ${prompt}`);
  }
  return false;
}

async function runPull(java: string, args: string[], password: string | undefined, signal: AbortSignal): Promise<void> {
  const { cwd, env } = processOptions();
  try {
    await promisify(execFile)(java, args, { cwd, env: { ...env, CQM_PASSWORD: password }, signal, windowsHide: true });
  } catch (error) {
    throw new Error(explain((error as { stderr?: string }).stderr ?? ""), { cause: error });
  }
}

/** Node's own message is not used, because it repeats the whole command line. */
function explain(stderr: string): string {
  const reason = /^cqm: (.*)/m.exec(stderr)?.[1];
  return reason === undefined
    ? `Java stopped before the schema was pulled. ${stderr.trim().split("\n", 1).join("")}`.trim()
    : EDITOR_ADVICE.reduce((text, [option, advice]) => text.replace(option, advice), reason);
}

/** With `=`, so that no answer can be taken for an option. */
function pullArguments({ tls, caFile, ...texts }: Cluster, output: string): string[] {
  const keyspace = texts.keyspace.match(/[^,\s]+/g)?.join(",") ?? "";
  const given = Object.entries({ ...texts, keyspace, "ca-file": caFile, output }).filter(([, value]) => value !== "");
  return [...given.map(([name, value]) => `--${name}=${value}`), tls ? "--tls" : "--no-tls"];
}

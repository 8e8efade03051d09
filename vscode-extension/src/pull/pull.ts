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

/** Writes the schema to `file`, and returns false if the user gave no password. A failure throws cqm's own line. */
export async function pull(
  launch: Launch,
  cluster: Cluster,
  file: string,
  passwords: Passwords,
  signal: AbortSignal,
): Promise<boolean> {
  const { host, port, user } = cluster;
  const key = `pull ${JSON.stringify([host, port, user])}`;
  const prompt = `Password of ${user} at ${host}:${port}`;
  const password = user === "" ? undefined : ((await passwords.get(key)) ?? (await passwords.ask(prompt)));
  if (user !== "" && password === undefined) {
    return false;
  }

  const { cwd, env } = processOptions();
  const options = { cwd, env: { ...env, CQM_PASSWORD: password }, signal, windowsHide: true };
  const args = [...javaArguments(launch, [], "pull"), ...pullArguments(cluster, file)];
  try {
    await promisify(execFile)(launch.java.launcher, args, options);
  } catch (error) {
    const reason = /^cqm: (.*)/m.exec((error as { stderr?: string }).stderr ?? "")?.[1] ?? (error as Error).message;
    if (reason.includes("refused the login")) {
      await passwords.delete(key);
    }
    throw new Error(reason, { cause: error });
  }
  if (password !== undefined) {
    await passwords.store(key, password);
  }
  return true;
}

/** With `=`, so that no answer can be taken for an option. */
function pullArguments({ tls, caFile, ...texts }: Cluster, output: string): string[] {
  const given = Object.entries({ ...texts, "ca-file": caFile, output }).filter(([, value]) => value !== "");
  return [...given.map(([name, value]) => `--${name}=${value}`), ...(tls ? ["--tls"] : [])];
}

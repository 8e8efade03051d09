// Builds the Java command line that runs the server's jar.
import { join } from "node:path";
import type { Java } from "../java/discovery";
import { runJava } from "../java/run";

type Command = "lsp" | "train" | "pull";

/** One way to run the server's jar. */
export interface Launch {
  readonly java: Java;
  /** Holds the jar and its JVM argument files. */
  readonly folder: string;
  readonly userArguments: readonly string[];
}

export function jarOf(launch: Launch): string {
  return join(launch.folder, "cqm.jar");
}

/** Java's arguments for a cqm command. The user's come after ours, so that they win. */
export function javaArguments(launch: Launch, options: readonly string[], command: Command): string[] {
  const files = ["common.options", "lsp.options"].map((name) => `@${join(launch.folder, name)}`);
  return [...files, ...options, ...launch.userArguments, "-jar", jarOf(launch), command];
}

/** What Java says if it cannot start this way. A dry run creates the JVM, but does not run the server. */
export async function refusal(launch: Launch): Promise<string | undefined> {
  try {
    await runJava(launch.java.launcher, javaArguments(launch, ["--dry-run"], "lsp"));
    return undefined;
  } catch (error) {
    return (error as { stderr?: string }).stderr ?? String(error);
  }
}

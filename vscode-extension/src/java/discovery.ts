// Finds a Java installation that can run the server.
import { existsSync, realpathSync } from "node:fs";
import { runJava } from "./run";

export const MINIMUM_JAVA = 17;

export interface Java {
  readonly launcher: string;
  /** With its build, such as `17.0.15+6`. */
  readonly version: string;
  readonly major: number;
}

export interface Discovery {
  readonly java: Java | undefined;
  readonly tooOld: readonly Java[];
}

/** The first of `launchers` that runs and is new enough, and the old ones that came before it. */
export async function findJava(launchers: Iterable<string>): Promise<Discovery> {
  const tooOld: Java[] = [];
  const tried = new Set<string>();
  for (const launcher of launchers) {
    const file = existsSync(launcher) ? realpathSync(launcher) : undefined;
    if (file === undefined || tried.has(file)) {
      continue;
    }
    tried.add(file);
    const java = await probe(launcher);
    if (java && java.major >= MINIMUM_JAVA) {
      return { java, tooOld };
    }
    if (java) {
      tooOld.push(java);
    }
  }
  return { java: undefined, tooOld };
}

export function noJavaMessage(tooOld: readonly Java[]): string {
  const [newest] = tooOld.toSorted((a, b) => b.major - a.major);
  const found = newest ? `only Java ${newest.major} (${newest.launcher})` : "none";
  return `cqm needs Java ${MINIMUM_JAVA} or later, and found ${found}. Install it, or set cqm.java.home to its folder.`;
}

/** The launcher answers `-fullversion` itself, in a few milliseconds, without starting a JVM. */
async function probe(launcher: string): Promise<Java | undefined> {
  const output = await runJava(launcher, ["-fullversion"]).catch(() => "");
  const [, version, major] = /full version "((?:1\.)?(\d+)[^"]*)"/.exec(output) ?? [];
  return version === undefined ? undefined : { launcher, version, major: Number(major) };
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };

export const NAME = `cqm-${version}`;

/** A file that bin/release made. */
export function artefact(ending: string): string {
  return resolve("../target/release", NAME + ending);
}

export function unzip(archive: string, folder: string): void {
  execFileSync("unzip", ["-q", archive, "-d", folder]);
}

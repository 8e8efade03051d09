import { createHash, randomUUID } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { runJava } from "../java/run";
import { jarOf, javaArguments, type Launch } from "./launch";

/** A class-data sharing archive, which makes the server start sooner. It fits only one JVM and one jar. */
export class ClassArchive {
  private readonly file: string;

  /** `folder` is the archive's own: whatever else it holds is stale. */
  constructor(
    private readonly folder: string,
    private readonly launch: Launch,
  ) {
    const { size, mtimeMs } = statSync(jarOf(launch));
    const identity = JSON.stringify([launch, realpathSync(launch.java.launcher), size, mtimeMs]);
    this.file = join(folder, `${createHash("sha256").update(identity).digest("hex").slice(0, 16)}.jsa`);
  }

  /** Naming an archive that is missing would turn off the JDK's own class sharing too. */
  options(): string[] {
    return existsSync(this.file) ? [`-XX:SharedArchiveFile=${this.file}`] : [];
  }

  /** Makes the archive if it is missing. It is renamed into place, so that no window maps a partial one. */
  async ensure(signal: AbortSignal): Promise<void> {
    if (existsSync(this.file)) {
      return;
    }
    await mkdir(this.folder, { recursive: true });
    const unfinished = join(this.folder, `${randomUUID()}.tmp`);
    try {
      const args = javaArguments(this.launch, [`-XX:ArchiveClassesAtExit=${unfinished}`], "train");
      await runJava(this.launch.java.launcher, args, signal);
      await rename(unfinished, this.file);
    } finally {
      await rm(unfinished, { force: true });
    }
    await this.removeOthers();
  }

  private async removeOthers(): Promise<void> {
    const others = (await readdir(this.folder)).map((name) => join(this.folder, name)).filter((f) => f !== this.file);
    // Windows refuses while another window's server has one mapped; the next training removes it.
    await Promise.allSettled(others.map((file) => rm(file)));
  }
}

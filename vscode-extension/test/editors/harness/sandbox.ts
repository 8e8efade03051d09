import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";

/** A folder that goes when the test ends, with a copy of a fixture as its workspace. */
export class Sandbox {
  /** Its name has a space and an accent, as users' folders do. */
  readonly folder = mkdtempSync(join(tmpdir(), "cqm é "));
  readonly workspace: string;

  constructor(
    readonly test: TestContext,
    fixture: string,
  ) {
    this.workspace = join(this.folder, fixture);
    cpSync(join("test/editors/fixtures", fixture), this.workspace, { recursive: true });
    test.after(() => {
      rmSync(this.folder, { recursive: true, maxRetries: 5 });
    });
  }
}

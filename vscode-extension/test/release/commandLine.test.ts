// Tests the released command-line archive, and the launcher of a fresh clone.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "../editors/harness/sandbox";
import { eventually, PATIENCE_MS } from "../editors/harness/waiting";
import { fakeLauncher } from "../unit/support/fakes";
import { artefact, NAME, unzip } from "./artefacts";

function run(sandbox: Sandbox, launcher: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const XDG_CACHE_HOME = join(sandbox.folder, "cache");
  return spawnSync(launcher, args, {
    cwd: sandbox.workspace,
    env: { ...process.env, XDG_CACHE_HOME, ...env },
    encoding: "utf8",
  });
}

const LOG_CLASSES = { CQM_JAVA_OPTIONS: "-Xlog:class+load:file=classes.log" };

/** After a run with LOG_CLASSES. */
function assertUsedArchive(sandbox: Sandbox): void {
  const loaded = readFileSync(join(sandbox.workspace, "classes.log"), "utf8");
  assert.ok(loaded.includes("source: shared objects file (top)"));
}

/** Unpacks the archive, and returns a link to its launcher. */
function install(sandbox: Sandbox): string {
  unzip(artefact(".zip"), sandbox.folder);
  const link = join(sandbox.folder, "cqm");
  symlinkSync(join(NAME, "bin/cqm"), link);
  return link;
}

describe("the command-line archive", () => {
  it("checks a file with an accent in the C locale, and then starts from a class archive", async (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const cqm = install(sandbox);
    renameSync(join(sandbox.workspace, "berths.cql"), join(sandbox.workspace, "quai é.cql"));
    const first = run(sandbox, cqm, ["check", "quai é.cql"], { LC_ALL: "C" });
    assert.deepEqual([first.status, first.stderr], [1, ""]);
    assert.match(first.stdout, /^quai é\.cql:\d+:\d+: error: /m);

    // Training runs at a low priority, so a busy machine gives it little time.
    await eventually(() => {
      assert.match(readdirSync(join(sandbox.folder, "cache/cqm/class-archives")).join(), /^\d+\.jsa$/);
    }, 5 * PATIENCE_MS);
    const second = run(sandbox, cqm, ["check", "quai é.cql"], LOG_CLASSES);
    assert.deepEqual([second.status, second.stderr, second.stdout], [1, "", first.stdout]);
    assertUsedArchive(sandbox);
  });

  it("runs without a cache, and refuses quickly when memory runs out", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const cqm = install(sandbox);
    const noCache = { XDG_CACHE_HOME: "/dev/null" };
    assert.equal(run(sandbox, cqm, ["--version"], noCache).stdout, `${NAME.replace("-", " ")}\n`);

    const seed = "INSERT INTO t (k, v) VALUES (1, 'one');\n".repeat(500_000);
    const env = { ...process.env, ...noCache, CQM_JAVA_OPTIONS: "-Xmx32m" };
    const starved = spawnSync(cqm, ["check", "-"], { cwd: sandbox.workspace, env, input: seed, encoding: "utf8" });
    assert.equal(starved.status, 2);
    assert.match(starved.stderr, /^cqm: the input is too large for the memory[^\n]*\n$/);
  });

  it("says when Java is missing or too old", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const cqm = install(sandbox);
    const missing = run(sandbox, cqm, ["--version"], { JAVA_HOME: sandbox.folder });
    assert.equal(missing.status, 2);
    assert.match(missing.stderr, /^cqm: Java 17 or later is needed, but .* cannot be run\./);

    for (const version of ["1.8.0_402-b06", "16+36"]) {
      fakeLauncher(sandbox.folder, `echo 'openjdk full version "${version}"' >&2`);
      const old = run(sandbox, cqm, ["--version"], { JAVA_HOME: sandbox.folder });
      assert.equal(old.status, 2);
      assert.ok(old.stderr.includes(`is version ${version}.`), old.stderr);
    }
    assert.ok(existsSync(join(sandbox.folder, NAME, "bin/cqm.cmd")));
  });
});

describe("a fresh clone", () => {
  it("builds itself and its class archive, and checks a file outside it", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const clone = join(sandbox.folder, "clone");
    execFileSync("git", ["clone", "--quiet", `file://${resolve("..")}`, clone]);
    const env = { XDG_CACHE_HOME: "/dev/null", ...LOG_CLASSES };
    const checked = run(sandbox, join(clone, "bin/cqm"), ["check", "berths.cql"], env);
    assert.equal(checked.status, 1, checked.stderr);
    assert.match(checked.stdout, /^berths\.cql:\d+:\d+: error: /m);
    assertUsedArchive(sandbox);
  });
});

// Tests how the JVM's class-data archive is made and replaced.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { ClassArchive } from "../../src/server/classArchive";
import { jarOf, type Launch } from "../../src/server/launch";
import { fakeLauncher, needsShell, newFolder } from "./support/fakes";

const never = new AbortController().signal;

/** A launch whose Java logs its arguments, writes the archive that it is asked for, and then runs `ending`. */
function setUp(ending = "") {
  const folder = newFolder();
  const log = join(folder, "log");
  const launcher = fakeLauncher(
    folder,
    `echo "$*" >> "${log}"
     for a; do case $a in -XX:ArchiveClassesAtExit=*) echo classes > "\${a#*=}";; esac; done
     ${ending}`,
  );
  const launch: Launch = { java: { launcher, version: "17.0.1", major: 17 }, folder, userArguments: [] };
  writeFileSync(jarOf(launch), "jar");
  return { launch, storage: join(folder, "storage"), runs: () => readFileSync(log, "utf8").trim().split("\n") };
}

describe("the class archive", needsShell, () => {
  it("is passed to Java only once it exists", async () => {
    const { launch, storage } = setUp();
    const archive = new ClassArchive(storage, launch);
    assert.deepEqual(archive.options(), []);
    await archive.ensure(never);
    assert.deepEqual(archive.options(), [`-XX:SharedArchiveFile=${join(storage, ...readdirSync(storage))}`]);
  });

  it("is trained once, with the server's options", async () => {
    const { launch, storage, runs } = setUp();
    await new ClassArchive(storage, launch).ensure(never);
    await new ClassArchive(storage, launch).ensure(never);
    assert.equal(runs().length, 1);
    assert.match(
      runs().join(),
      /^@.*common\.options @.*lsp\.options -XX:ArchiveClassesAtExit=.*\.tmp -jar .*cqm\.jar train$/,
    );
  });

  const changes: Record<string, (launch: Launch) => Launch> = {
    "the JVM's version": (launch) => ({ ...launch, java: { ...launch.java, version: "17.0.2" } }),
    "the JVM's place": (launch) => ({ ...launch, java: setUp().launch.java }),
    "the user's arguments": (launch) => ({ ...launch, userArguments: ["-Xmx64g"] }),
    "the jar": (launch) => {
      utimesSync(jarOf(launch), 1, 1);
      return launch;
    },
  };
  for (const [what, change] of Object.entries(changes)) {
    it(`is replaced after a change of ${what}`, async () => {
      const { launch, storage } = setUp();
      const old = new ClassArchive(storage, launch);
      await old.ensure(never);
      const next = new ClassArchive(storage, change(launch));
      assert.deepEqual(next.options(), []);
      await next.ensure(never);
      assert.deepEqual([old.options().length, next.options().length], [0, 1]);
    });
  }

  it("leaves nothing behind when training fails", async () => {
    const { launch, storage } = setUp("exit 1");
    await assert.rejects(new ClassArchive(storage, launch).ensure(never));
    assert.deepEqual(readdirSync(storage), []);
  });

  it("stops training when told to", async () => {
    const { launch, storage } = setUp("exec sleep 600");
    await assert.rejects(new ClassArchive(storage, launch).ensure(AbortSignal.abort()), { name: "AbortError" });
  });
});

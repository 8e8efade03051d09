import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { type Cluster, type Passwords, pull } from "../../src/pull/pull";
import { fakeLauncher, needsShell, newFolder } from "./support/fakes";

const CLUSTER: Cluster = { host: "db", port: "1", datacenter: "", keyspace: "a,b", user: "me", tls: true, caFile: "" };

/** A Java that records how it was run and takes only the password "right", and a user who types `typed` in turn. */
function setUp(...typed: string[]) {
  const folder = newFolder();
  const record = join(folder, "record");
  const script = `echo "$@" > "${record}"
    [ "$CQM_PASSWORD" = right ] || { echo "cqm: cannot pull from db:1: it refused the login of me" >&2; exit 2; }`;
  const java = { launcher: fakeLauncher(folder, script), version: "17", major: 17 };
  const launch = { java, folder, userArguments: [] };
  const stored = new Map<string, string>();
  const passwords: Passwords = {
    get: (key) => Promise.resolve(stored.get(key)),
    store: (key, password) => Promise.resolve(void stored.set(key, password)),
    delete: (key) => Promise.resolve(void stored.delete(key)),
    ask: () => Promise.resolve(typed.shift()),
  };
  const run = (cluster = CLUSTER) => pull(launch, cluster, "out.cql", passwords, new AbortController().signal);
  return { run, stored, record };
}

describe("pulling a schema", needsShell, () => {
  it("passes the password through the environment alone", async () => {
    const { run, record } = setUp("right");
    assert.ok(await run());
    const line = readFileSync(record, "utf8");
    assert.match(line, / pull --host=db --port=1 --keyspace=a,b --user=me --output=out\.cql --tls\n$/);
    assert.doesNotMatch(line, /right/);
  });

  it("keeps a password for its host, port and user only", async () => {
    const { run } = setUp("right");
    await run();
    assert.ok(await run());
    for (const other of [{ host: "other" }, { port: "2" }, { user: "you" }]) {
      assert.ok(!(await run({ ...CLUSTER, ...other })));
    }
  });

  it("forgets a password that is refused", async () => {
    const { run, stored } = setUp("right");
    await run();
    stored.forEach((_, key) => stored.set(key, "expired"));
    await assert.rejects(run(), { message: "cannot pull from db:1: it refused the login of me" });
    assert.equal(stored.size, 0);
  });

  it("runs nothing if no password is given", async () => {
    const { run, record } = setUp();
    assert.ok(!(await run()));
    assert.ok(!existsSync(record));
  });
});

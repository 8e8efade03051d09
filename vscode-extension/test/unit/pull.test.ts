// Tests how the extension runs `cqm pull`, with a fake Java in its place.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { FIRST_ANSWERS, QUESTIONS, securityChoices } from "../../src/pull/answers";
import { type Cluster, type Passwords, pull } from "../../src/pull/pull";
import { fakeLauncher, needsShell, newFolder } from "./support/fakes";

const CLUSTER: Cluster = { host: "db", port: "1", datacenter: "", keyspace: "a,b", user: "me", tls: true, caFile: "" };

/** A Java that records how it was run and takes only the password "right", and a user who types `typed` in turn. */
function setUp(...typed: string[]) {
  const folder = newFolder();
  const record = join(folder, "record");
  const failure = join(folder, "failure");
  const script = `echo "$@" > "${record}"
    [ ! -f "${failure}" ] || { cat "${failure}" >&2; exit 2; }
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
  return { run, stored, record, failure };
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
    assert.ok(!(await run()));
    assert.equal(stored.size, 0);
  });

  it("asks again until the password is right, and keeps that one", async () => {
    const { run, stored } = setUp("wrong", "also wrong", "right");
    assert.ok(await run());
    assert.deepEqual([...stored.values()], ["right"]);
  });

  it("passes on a list of keyspaces with spaces, and the choice of no TLS", async () => {
    const keyspace = "shop, temporal ,";
    assert.equal(QUESTIONS.find(({ name }) => name === "keyspace")?.fault?.(keyspace), undefined);
    const { run, record } = setUp("right");
    await run({ ...CLUSTER, keyspace, tls: false });
    assert.match(readFileSync(record, "utf8"), / --keyspace=shop,temporal .* --no-tls\n$/);
  });

  it("names no command-line option in a message", async () => {
    // The advice comes from the server's source, so that advice which is added there cannot be missed.
    const source = readFileSync("../server/runtime/src/main/java/cqm/runtime/connection/ConnectionFailures.java", "utf8");
    const advice = source.match(/(?<=")[^"\n]*--\w[^"\n]*/g) ?? [];
    assert.ok(advice.length > 0);
    for (const stderr of [...advice.map((line) => `cqm: ${line}`), "Could not create the Java Virtual Machine."]) {
      const { run, failure } = setUp("right");
      writeFileSync(failure, stderr);
      await assert.rejects(run(), ({ message }: Error) => message.length > 0 && !message.includes("--"));
    }
  });

  it("runs nothing if no password is given", async () => {
    const { run, record } = setUp();
    assert.ok(!(await run()));
    assert.ok(!existsSync(record));
  });
});

describe("the suggested security", () => {
  const suggested = (cluster: Partial<Cluster>, last = FIRST_ANSWERS) =>
    securityChoices({ ...CLUSTER, ...cluster }, last)[0];

  it("is TLS for a login to another machine", () => {
    for (const host of ["db.example.org", "192.0.2.1", "2001:db8::1", "127.0.0.1.example.org"]) {
      assert.equal(suggested({ host })?.label, "TLS");
    }
    for (const host of ["localhost", "127.0.0.2", "::1"]) {
      assert.equal(suggested({ host })?.label, "No TLS");
    }
  });

  it("is the last answer for the same node", () => {
    assert.equal(suggested({}, { ...CLUSTER, tls: false })?.label, "No TLS");
    assert.equal(suggested({ user: "" }, CLUSTER)?.label, "TLS");
    assert.equal(suggested({}, { ...CLUSTER, caFile: "ca.pem" })?.caFile, "ca.pem");
  });

  it("does not carry No TLS over to another node or login", () => {
    for (const other of [{ host: "other" }, { port: "2" }, { user: "" }]) {
      assert.equal(suggested({}, { ...CLUSTER, ...other, tls: false })?.label, "TLS");
    }
  });
});

// Tests the search for a Java installation.
import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import { describe, it } from "node:test";
import { candidates, type Machine } from "../../src/java/candidates";
import { findJava, noJavaMessage } from "../../src/java/discovery";
import { fakeLauncher, needsShell, newFolder } from "./support/fakes";

function install(version: string, home = newFolder()): string {
  fakeLauncher(home, `echo 'openjdk full version "${version}"' >&2`);
  return home;
}

function discover(setting: string, machine: Partial<Machine>) {
  return findJava(
    candidates(setting, { platform: "linux", env: {}, userHome: newFolder(), root: newFolder(), ...machine }),
  );
}

async function majorOf(setting: string, machine: Partial<Machine>): Promise<number | undefined> {
  return (await discover(setting, machine)).java?.major;
}

describe("Java discovery", needsShell, () => {
  it("prefers the setting, then JAVA_HOME, JDK_HOME, PATH and the install folders", async () => {
    const root = newFolder();
    install("21.0.1+12", join(root, "usr/lib/jvm/jdk-21"));
    const [JAVA_HOME, JDK_HOME, PATH] = [install("18"), install("19-ea+3"), join(install("20.0.2"), "bin")];
    assert.equal(await majorOf(install("17.0.15+6"), { root, env: { JAVA_HOME, JDK_HOME, PATH } }), 17);
    assert.equal(await majorOf("", { root, env: { JAVA_HOME, JDK_HOME, PATH } }), 18);
    assert.equal(await majorOf("", { root, env: { JDK_HOME, PATH } }), 19);
    assert.equal(await majorOf("", { root, env: { PATH } }), 20);
    assert.equal(await majorOf("", { root }), 21);
  });

  it("prefers a bundled runtime to all but the setting", async () => {
    const machine = { bundledHome: install("19"), env: { JAVA_HOME: install("21") } };
    assert.equal(await majorOf("", machine), 19);
    assert.equal(await majorOf(install("17"), machine), 17);
  });

  it("passes over old, broken and missing installations", async () => {
    const broken = dirname(fakeLauncher(newFolder(), "echo 'Unable to locate a Java Runtime.' >&2; exit 1"));
    const PATH = [broken, join(install("16.0.2"), "bin"), join(install("17"), "bin")].join(":");
    assert.equal(await majorOf(newFolder(), { env: { JAVA_HOME: install("1.8.0_402-b06"), PATH } }), 17);
  });

  it("expands ~ in the setting", async () => {
    const userHome = newFolder();
    install("17", join(userHome, "jdk"));
    assert.equal(await majorOf("~/jdk", { userHome }), 17);
  });

  it("offers no relative path", () => {
    const home = relative(".", install("17"));
    const env = { JAVA_HOME: home, PATH: `:.:${home}/bin` };
    assert.deepEqual([...candidates(home, { platform: "linux", env, userHome: newFolder(), root: newFolder() })], []);
  });

  it("takes the newest of an install folder, inside macOS bundles too", async () => {
    const root = newFolder();
    for (const version of ["17.0.9", "17.0.10"]) {
      install(version, join(root, `Library/Java/JavaVirtualMachines/jdk-${version}.jdk/Contents/Home`));
    }
    assert.equal((await discover("", { platform: "darwin", root })).java?.version, "17.0.10");
  });

  it("names the newest Java that is too old", async () => {
    const eleven = install("11.0.22+7");
    const { java, tooOld } = await discover(install("1.8.0_402"), {
      env: { JAVA_HOME: eleven, PATH: `${eleven}/bin` },
    });
    assert.equal(java, undefined);
    assert.deepEqual(
      tooOld.map((old) => old.major),
      [8, 11],
    );
    assert.ok(
      noJavaMessage(tooOld).startsWith(`cqm needs Java 17 or later, and found only Java 11 (${eleven}/bin/java).`),
    );
  });

  it("says so when there is no Java at all", async () => {
    assert.match(noJavaMessage((await discover("", {})).tooOld), /needs Java 17 or later, and found none/);
  });

  it("reads the version of the real Java that builds the project", async () => {
    assert.ok(await majorOf("", { env: process.env }));
  });
});

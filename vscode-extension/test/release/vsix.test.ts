// Tests the released .vsix files by installing them into real VS Code.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "../editors/harness/sandbox";
import { inVsCode } from "../editors/harness/vscode";
import { artefact, unzip } from "./artefacts";

const universal = artefact(".vsix");
const forPlatform = artefact(`-${process.platform}-${process.arch}.vsix`);

/** An environment whose PATH holds a shell and nothing else. */
function withoutJava(sandbox: Sandbox): NodeJS.ProcessEnv {
  const PATH = join(sandbox.folder, "path");
  mkdirSync(PATH);
  symlinkSync("/bin/sh", join(PATH, "sh"));
  return { PATH, JAVA_HOME: undefined, JDK_HOME: undefined };
}

describe("the universal .vsix", () => {
  it("finds a mistake in VS Code with the machine's Java", (test) =>
    inVsCode(new Sandbox(test, "harbour"), { vsix: universal }, async (editor) => {
      await editor.open("berths.cql");
      await editor.expectErrorSquiggle();
      assert.doesNotMatch(await editor.expectLog(/Starting /), /server\/runtime|\[error\]/);
    }));

  it("carries the licences of the jar's and the client's libraries", (test) => {
    const { folder } = new Sandbox(test, "harbour");
    unzip(universal, folder);
    const notices = join(folder, "extension/third-party");
    const list = readFileSync(join(notices, "README.txt"), "utf8");
    assert.match(list, /org\.eclipse\.lsp4j:.*\n {2}EPL-2\.0/);
    assert.doesNotMatch(list, /junit|cassandra-all/);
    const texts = readdirSync(join(notices, "licenses"));
    for (const [, licence = ""] of list.matchAll(/^ {2}([\w.-]+)/gm)) {
      assert.ok(
        texts.some((text) => text.startsWith(licence)),
        licence,
      );
    }
    assert.ok(existsSync(join(notices, "libraries/vscode-languageclient/License.txt")));
  });
});

describe("the .vsix for this platform", () => {
  it("finds a mistake in VS Code with no Java on PATH", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    return inVsCode(sandbox, { vsix: forPlatform, env: withoutJava(sandbox) }, async (editor) => {
      await editor.open("berths.cql");
      await editor.expectErrorSquiggle();
      await editor.hover("SELECT pier", "pier", /partition key 2 of 2/i);
      assert.doesNotMatch(await editor.expectLog(/Starting .*\/server\/runtime\/bin\/java /), /\[error\]/);
    });
  });

  it("has a runtime that shares classes, draws diagrams and has what TLS needs", (test) => {
    const { folder } = new Sandbox(test, "harbour");
    unzip(forPlatform, folder);
    const server = join(folder, "extension/server");
    const java = join(server, "runtime/bin/java");
    const model = resolve("../examples/videos/videos.cqm");
    const drawing = spawnSync(java, ["-Xshare:on", "-jar", join(server, "cqm.jar"), "diagram", model], {
      encoding: "utf8",
    });
    assert.equal(drawing.stderr, "");
    assert.match(drawing.stdout, /<svg/);

    assert.match(execFileSync(java, ["--list-modules"], { encoding: "utf8" }), /jdk\.crypto\.ec/);
    const roots = ["-list", "-cacerts", "-storepass", "changeit"];
    assert.match(execFileSync(join(server, "runtime/bin/keytool"), roots, { encoding: "utf8" }), /trustedCertEntry/);
  });
});

// Tests how the extension finds Java and starts the server, in real VS Code.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fakeLauncher } from "../unit/support/fakes";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

/** Gives the workspace a JVM argument and a Java that only leaves a mark, and returns the mark's path. */
function setJavaInWorkspace(sandbox: Sandbox, argument: string): string {
  const mark = join(sandbox.folder, "ran");
  fakeLauncher(sandbox.folder, `touch "${mark}"`);
  mkdirSync(join(sandbox.workspace, ".vscode"));
  const settings = { "cqm.java.home": sandbox.folder, "cqm.java.arguments": [argument] };
  writeFileSync(join(sandbox.workspace, ".vscode", "settings.json"), JSON.stringify(settings));
  return mark;
}

describe("the server in VS Code", () => {
  it("ignores an untrusted workspace's Java settings, and restarts with a class archive", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const mark = setJavaInWorkspace(sandbox, "-Dchosen.by=workspace");
    return inVsCode(sandbox, { untrusted: true }, async (editor) => {
      await editor.open("berths.cql");
      await editor.expectErrorSquiggle();
      assert.ok(!existsSync(mark));

      await eventually(() => {
        assert.match(readdirSync(join(editor.userData, "User/globalStorage/cqm.cqm/class-archive")).join(), /\.jsa$/);
      });
      await editor.command("cqm: Restart Server");
      await editor.expectLog(/Starting .*-XX:SharedArchiveFile=/);
      await editor.hover("SELECT pier", "pier", /partition key 2 of 2/i);
      assert.doesNotMatch(editor.log(), /\[error\]|chosen\.by/);
    });
  });

  it("runs in spite of bad Java settings, says what is wrong and leads to them", (test) => {
    const sandbox = new Sandbox(test, "harbour");
    const mark = setJavaInWorkspace(sandbox, "-XX:+NoSuchOption");
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("berths.cql");
      await editor.expectErrorSquiggle();
      assert.ok(existsSync(mark));

      await editor.answer(/cqm\.java\.home holds no Java 17/, "Open Setting");
      await editor.page.getByText("Absolute path of the Java installation").waitFor();
      await editor.answer(/Java refuses cqm\.java\.arguments.*NoSuchOption/, "Open Setting");
      await editor.page.getByText("Further JVM arguments").waitFor();
    });
  });
});

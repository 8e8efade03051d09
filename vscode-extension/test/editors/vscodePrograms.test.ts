// Tests the checking of CQL inside a program's strings, in real VS Code.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

describe("CQL in a program, in VS Code", () => {
  it("marks a Java string as it is typed, and adds the table to the schema", (test) =>
    inVsCode(new Sandbox(test, "shop"), {}, async (editor) => {
      await editor.open("Users.java");
      await editor.hover("BY_ID", "user_id", /partition key/i);

      await editor.press("Escape", "ControlOrMeta+Home", "End", "Enter");
      await editor.type('String byName = "SELECT user_id FROM users WHERE name = ?";');
      await editor.expectProblems((rows) => {
        assert.match(rows, /Query lacks partition key/);
      });
      await editor.expectErrorSquiggle();
      await editor.expectText(/String byName = .*\?";$/m);
      await editor.goTo("name = ?");
      await editor.showQuickFix(/Create table users_by_name and query it/);
      await editor.screenshot("program");
      await editor.press("Enter");
      await editor.expectProblems((rows) => {
        assert.equal(rows, "");
      });

      await editor.open("schema.cql");
      await editor.expectText(/CREATE TABLE users_by_name/);
      await editor.page.locator(".codelens-decoration", { hasText: "1 statement" }).nth(1).waitFor();
    }));

  it("explains a string once the schema on disk gets its table", (test) => {
    const sandbox = new Sandbox(test, "shop");
    const schema = join(sandbox.workspace, "schema.cql");
    const tables = readFileSync(schema);
    writeFileSync(schema, "CREATE TABLE keyless (name text);");
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("Users.java");
      // This finding shows that the server has read the schema.
      await editor.expectProblems((rows) => {
        assert.match(rows, /invalid-primary-key/);
      });
      await eventually(() => editor.pointAt("BY_ID", "user_id"));
      await assert.rejects(editor.expectHover(/partition key/i));

      // VS Code's file watcher starts in its own time, and misses what is written before that.
      await eventually(async () => {
        writeFileSync(schema, tables);
        await editor.pointAt("BY_ID", "user_id");
        await editor.expectHover(/partition key/i);
      });
    });
  });
});

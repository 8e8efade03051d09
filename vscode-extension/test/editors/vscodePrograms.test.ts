import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";

describe("CQL in a program, in VS Code", () => {
  it("marks a Java string as it is typed, and adds the table to the schema", (test) =>
    inVsCode(new Sandbox(test, "shop"), {}, async (editor) => {
      await editor.open("schema.cql");
      await editor.hover("uuid", "user_id", /partition key/i);
      await editor.open("Users.java");
      await editor.hover("BY_ID", "user_id", /partition key/i);

      await editor.press("Escape", "ControlOrMeta+Home", "End", "Enter");
      await editor.type('String byName = "SELECT user_id FROM users WHERE name = ?";');
      await editor.expectProblems((rows) => {
        assert.match(rows, /Query lacks partition key/);
      });
      await editor.clickSquiggle("error");
      await editor.showQuickFix(/Create table users_by_name and query it/);
      await editor.screenshot("program");
      await editor.press("Enter");
      await editor.expectProblems((rows) => {
        assert.equal(rows, "");
      });

      await editor.open("schema.cql");
      await editor.expectText(/CREATE TABLE users_by_name/);
    }));
});

// Tests editing features in real VS Code.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";

describe("editing in VS Code", () => {
  it("explains a CQL query that lacks its partition key, and writes its table", (test) =>
    inVsCode(new Sandbox(test, "accounts"), {}, async (editor) => {
      await editor.open("users.cql");
      await editor.command("View: Toggle Primary Side Bar Visibility");
      await editor.hover("SELECT name, email", "user_id", /partition key/i);

      await editor.press("Escape", "ControlOrMeta+End", "Enter");
      await editor.type("SELECT email FROM users WHERE na");
      await editor.complete(/^name$/);
      await editor.type(" = ?;");
      await editor.expectText(/^SELECT email FROM users WHERE name = \?;$/m);

      await editor.expectProblems((rows) => {
        assert.match(rows, /Query lacks partition key/);
      });
      await editor.expectErrorSquiggle();
      await editor.goTo("name = ?");
      await editor.showQuickFix(/Create table users_by_name/);
      await editor.screenshot("editor");
      await editor.press("Enter");

      await editor.expectText(/CREATE TABLE users_by_name \([^;]*PRIMARY KEY \(\(?name\)?, user_id\)/);
      await editor.expectText(/^SELECT email FROM users_by_name WHERE name = \?;$/m);
      await editor.expectProblems((rows) => {
        assert.equal(rows, "");
      });
    }));

  it("warns of a model's unbounded partition, bounds it, and generates a query's table", (test) =>
    inVsCode(new Sandbox(test, "weather"), {}, async (editor) => {
      await editor.open("weather.cqm");
      await editor.expectProblems((rows) => {
        assert.match(rows, /Partition unbounded/);
        assert.doesNotMatch(rows, /query-without-table/);
      });

      await editor.goTo("observations_by_station");
      await editor.showQuickFix(/Add a time bucket/);
      await editor.press("Enter");
      await editor.expectText(/BUCKET BY day\(observed_at\)/);
      await editor.expectProblems((rows) => {
        assert.doesNotMatch(rows, /Partition unbounded/);
      });

      await editor.goTo("observations_by_station");
      await editor.showQuickFix(/Generate table observations_by_station/);
      await editor.press("Enter");
      await editor.expectText(
        /\}\s+CREATE TABLE observations_by_station \([^;]*KEY \(\(station_id, observed_at_day\), observed_at\)/,
      );
      await editor.expectProblems((rows) => {
        assert.equal(rows, "");
      });
    }));
});

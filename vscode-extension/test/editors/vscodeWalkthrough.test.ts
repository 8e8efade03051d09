// Follows the walkthrough by its buttons in real VS Code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

describe("the walkthrough in VS Code", () => {
  it("leads by its buttons from a warning to a script", (test) => {
    const sandbox = new Sandbox(test, "empty");
    return inVsCode(sandbox, { defaultEditor: true }, async (editor) => {
      await editor.command("Welcome: Open Walkthrough");
      await editor.pick("Select a walkthrough", "Get started with cqm");

      await (await editor.walkthroughButton("Open a model", "Open Example Model")).dblclick();
      await editor.expectCounts(0, 1);
      await editor.screenshot("walkthrough 1");

      await eventually(async () => {
        await editor.press("Escape");
        await (await editor.walkthroughButton("Fix the warning", "Show Quick Fixes")).click();
        await editor.expectQuickFix(/Add a time bucket/);
      });
      await editor.screenshot("walkthrough 2");
      await editor.press("Enter");
      await editor.expectShown(/BUCKET BY day\(taken_at\)/);
      await editor.expectCounts(0, 0);

      await (await editor.walkthroughButton("Get the query's table", "Generate Table")).dblclick();
      await editor.expectShown(/PRIMARY KEY \(\(sensor_id, taken_at_day\), taken_at\)/);
      await editor.screenshot("walkthrough 3");

      await (await editor.walkthroughButton("See it beside the text", "Show Diagram")).click();
      await eventually(async () => {
        assert.match((await editor.frontTabs()).join("|"), /^Walkthrough[^|]*\|-- Sensors[^|]*\|Diagram/);
      });
      await editor.webview().locator("svg text").getByText("taken_at_day", { exact: true }).waitFor();
      await editor.screenshot("walkthrough 4");

      await (await editor.walkthroughButton("Take the schema to Cassandra", "Export Schema")).click();
      await editor.acceptSave(/model\.schema\.cql$/);
      const script = await eventually(() => readFileSync(join(sandbox.workspace, "model.schema.cql"), "utf8"));
      // FirstScriptsTest, in the verification module, runs this script on Cassandra.
      assert.deepEqual(script.match(/^(CREATE|USE) .*\w/gm), [
        "CREATE KEYSPACE IF NOT EXISTS sensors",
        "USE sensors",
        "CREATE TABLE readings_by_sensor",
      ]);
      await editor.expectCounts(0, 0);
      await editor.screenshot("walkthrough 5");
    });
  });
});

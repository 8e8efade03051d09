// Tests how findings and their quick fixes appear in real VS Code.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";

describe("findings in VS Code", () => {
  it("shows the key and the size without scrolling, and follows a column into and out of a query", (test) =>
    inVsCode(new Sandbox(test, "notes"), {}, async (editor) => {
      await editor.open("notes.cqm");
      await editor.command("View: Toggle Primary Side Bar Visibility");

      await editor.hover("query notes_by_writer", "notes_by_writer", /PRIMARY KEY/);
      const hover = editor.page.locator(".monaco-hover:visible");
      const box = await hover.boundingBox();
      const size = await hover.getByText("Largest partition").boundingBox();
      assert.ok(box && size && size.y + size.height < box.y + box.height, "The size is below the fold.");
      await editor.screenshot("findings-hover");

      await editor.press("Escape");
      await editor.goTo("WHERE note_id");
      await editor.press("ArrowUp", "ArrowUp", "End");
      await editor.type(", body ");
      await editor.expectProblems((rows) => {
        assert.match(rows, /Table ‘note_by_id’ does not serve this query: it has no column ‘body’/);
        assert.doesNotMatch(rows, /`|query-without-table/);
      });
      await editor.showQuickFix(/Add column body/);
      await editor.screenshot("findings-fix");
      await editor.press("Enter");
      await editor.expectText(/title +text,\n +body +text\n\);/);

      await editor.goTo("title, body");
      await editor.press("Escape", "End", ...Array<string>(", body ".length).fill("Backspace"));
      await editor.press("ControlOrMeta+End");
      await editor.page.locator(".squiggly-inline-unnecessary", { hasText: "body" }).waitFor();
      await editor.expectShown(/uuid PRIMARY KEY\s*‹partition key›/);
      await editor.expectProblems((rows) => {
        assert.equal(rows, "");
      });
      await editor.goTo("CREATE TABLE");
      await editor.showQuickFix(/Remove column body from note_by_id/);
      await editor.screenshot("findings-unused");
      await editor.press("Enter");
      await editor.expectText(/title +text\n\);/);
    }));
});

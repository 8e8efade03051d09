// Tests language features, such as hover and navigation, in real VS Code.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

describe("language features in VS Code", () => {
  it("marks and colours key columns, formats and renames", (test) =>
    inVsCode(new Sandbox(test, "library"), {}, async (editor) => {
      await editor.open("loans.cql");
      await editor.expectShown(/reader.*‹partition key›[^]*due.*‹clustering ↓›/);

      const columns = { reader: "uuid", due: "date", branch: "STATIC", title: /title\W+text/ };
      for (const theme of ["Light Modern", "Dark Modern"]) {
        await editor.chooseTheme(theme);
        await eventually(async () => {
          const colours = await Promise.all(Object.entries(columns).map(([word, line]) => editor.colourOf(line, word)));
          assert.equal(new Set(colours).size, 4, colours.join());
        });
      }

      await editor.command("Format Document");
      await editor.expectText(/^select title from loans where reader = \?;$/im);

      await editor.goTo("reader");
      await editor.rename("member");
      await editor.expectText(/member +uuid[^]*\(\(member\), due\)[^]*where member = \?/i);
      await editor.screenshot("language");
    }));
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

describe("previews in VS Code", () => {
  it("draws the model while it is typed, keeps its zoom, follows the theme and leads back to the text", (test) =>
    inVsCode(new Sandbox(test, "weather"), {}, async (editor) => {
      await editor.open("weather.cqm");
      await editor.command("cqm: Show Diagram");
      const preview = editor.webview();
      const drawn = (text: string) => preview.locator("svg text").getByText(text, { exact: true });
      await drawn("partition-unbounded").waitFor();

      await preview.getByRole("button", { name: "conceptual" }).click();
      await drawn("Observation").waitFor();
      await preview.getByTitle("Actual size").click();
      await preview.getByTitle("Zoom out").click();

      await editor.goTo("station_id");
      await editor.press("End", "Enter");
      await editor.page.keyboard.insertText('"<img src=x>" ');
      await editor.type("smallint");
      await drawn("smallint").waitFor();
      await drawn("<img src=x>").waitFor();
      assert.equal(await preview.locator("img").count(), 0);
      const scale = await preview.locator("svg").evaluate((svg: SVGSVGElement) => svg.getScreenCTM()?.a);
      assert.equal(scale?.toFixed(1), "0.8");

      // A click is lost if the picture is drawn again between the press and the release.
      await eventually(async () => {
        await drawn("wind_speed").click();
        await editor.expectCursor(/Ln 11, .*10 selected/);
      });

      const expectInk = (ink: string) =>
        eventually(async () => {
          assert.equal(await drawn("Observation").evaluate((text) => getComputedStyle(text).fill), ink);
        });
      await expectInk("rgb(204, 204, 204)");
      await editor.chooseTheme("Light Modern");
      await expectInk("rgb(59, 59, 59)");

      const opacity = await preview.locator("svg").evaluate((svg) => {
        svg.setAttribute("style", "opacity: 0");
        return getComputedStyle(svg).opacity;
      });
      assert.equal(opacity, "1", "The content security policy refuses inline styles.");
    }));

  it("adds a table from questions, previews the schema, and exports it and a diagram", (test) => {
    const sandbox = new Sandbox(test, "weather");
    const expectFile = (name: string, expected: RegExp) =>
      eventually(() => {
        assert.match(readFileSync(join(sandbox.workspace, name), "utf8"), expected);
      });
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("weather.cqm");
      await editor.command("cqm: Preview Schema");
      await editor.expectShown(/CREATE TABLE observations_by_station/);

      await editor.command("cqm: New Table");
      await editor.pick("What does the query list?", "Observation");
      await editor.pick("What do you look up by?", "station.name");
      await editor.pick("What do you sort by?", "wind_speed descending");
      await editor.pick("Then by?", "Nothing more");
      await editor.pick("What do you return?");
      await editor.expectText(/query observation_by_station_name [^]*KEY \(\(station_name\), wind_speed, station_id/);
      await editor.expectShown(/CREATE TABLE observation_by_station_name/);

      await editor.command("cqm: Export Diagram");
      await editor.pick("Export the diagram as", "SVG");
      await editor.acceptSave(/weather\.physical\.svg$/);
      await expectFile("weather.physical.svg", /^<svg [^]*>observation_by_station_name</);

      await editor.command("cqm: Export Schema");
      await editor.acceptSave(/weather\.schema\.cql$/);
      await expectFile("weather.schema.cql", /CREATE TABLE observations_by_station/);
    });
  });
});

// Tests the diagram and CQL previews in real VS Code.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";
import type { Workbench } from "./harness/workbench";

/** The texts of the diagram that are exactly this one, or that match it. */
const drawnIn = (editor: Workbench, text: string | RegExp) =>
  editor.webview().locator("svg text").getByText(text, { exact: true });

const showView = (editor: Workbench, name: string) => editor.webview().getByRole("button", { name }).click();

describe("previews in VS Code", () => {
  it("draws the model while it is typed, keeps its zoom, follows the theme and leads back to the text", (test) =>
    inVsCode(new Sandbox(test, "weather"), {}, async (editor) => {
      await editor.open("weather.cqm");
      await editor.command("cqm: Show Diagram");
      const preview = editor.webview();
      const drawn = (text: string) => preview.locator("svg text").getByText(text, { exact: true });
      await drawn("Partition unbounded").waitFor();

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

  it("shows the rows at the cursor, follows typing, and comes back after a reload", (test) => {
    const sandbox = new Sandbox(test, "weather");
    const script = `CREATE TABLE replies_by_post (
  post_id int,
  written_at timestamp,
  post_title text STATIC,
  reply_id uuid,
  body text,
  PRIMARY KEY ((post_id), written_at)
) WITH CLUSTERING ORDER BY (written_at DESC);

SELECT body FROM replies_by_post WHERE post_id = ? LIMIT 3;

CREATE TABLE scores (game text, points int, PRIMARY KEY (game, points));
INSERT INTO scores (game, points) VALUES ('chess', 12);
`;
    writeFileSync(join(sandbox.workspace, "forum.cql"), script);
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("forum.cql");
      await editor.command("View: Close Primary Side Bar");
      await editor.command("cqm: Show Diagram");
      await showView(editor, "data");
      await drawnIn(editor, "Rows of replies_by_post").waitFor();
      await drawnIn(editor, "lost").waitFor();
      await drawnIn(editor, /^3 rows from 1 of 3 partitions/).waitFor();
      await editor.screenshot("data view dark");

      // While the table is half typed, its last rows stay.
      await editor.goTo("PRIMARY");
      await editor.type("%");
      await editor.webview().getByText("until the error in replies_by_post is mended").waitFor();
      await drawnIn(editor, "lost").waitFor();
      await editor.press("Backspace");
      await editor.webview().locator("#failure").waitFor({ state: "hidden" });

      await editor.goTo("INSERT");
      await drawnIn(editor, "chess").waitFor();
      await editor.press("End");
      await editor.type(" INSERT INTO scores (game, points) VALUES ('go', 361);");
      await drawnIn(editor, "361").waitFor();
      await editor.expectText(/361/);

      await editor.page.reload();
      await drawnIn(editor, "361").waitFor();
      await editor.goTo("SELECT");
      await editor.chooseTheme("Light Modern");
      await drawnIn(editor, "lost").waitFor();
      await editor.screenshot("data view light");
    });
  });

  it("follows edits in a program, and a new file through Save As", (test) => {
    const sandbox = new Sandbox(test, "shop");
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("schema.cql");
      await editor.command("cqm: Show Diagram");
      await drawnIn(editor, "Q1").first().waitFor();
      await editor.open("Users.java");
      await editor.press("ControlOrMeta+End");
      await editor.page.keyboard.insertText('class More { String all = "SELECT * FROM users"; }');
      await drawnIn(editor, "all rows").waitFor();

      await editor.command("File: New Untitled Text File");
      await editor.command("Change Language Mode");
      await editor.page.getByPlaceholder("Select Language Mode").fill("CQL");
      await editor.pick("Select Language Mode", "CQL");
      await editor.page.keyboard.insertText("CREATE TABLE drafts (id int PRIMARY KEY);");
      await drawnIn(editor, "drafts").waitFor();
      await editor.command("File: Save As...");
      await eventually(async () => {
        assert.match(await editor.page.locator(".quick-input-box input").inputValue(), /\.cql$/);
      });
      await editor.page.locator(".quick-input-box input").fill(join(sandbox.workspace, "drafts.cql"));
      await editor.acceptSave(/drafts\.cql$/);
      await editor.page.locator(".tab", { hasText: "Diagram of drafts.cql" }).waitFor();
      await editor.command("View: Focus First Editor Group");
      await editor.press("ControlOrMeta+End");
      await editor.page.keyboard.insertText(" CREATE TABLE saved (id int PRIMARY KEY);");
      await drawnIn(editor, "saved").waitFor();
    });
  });

  it("fills the window with many tables, by keyspace, and finds one", (test) => {
    const sandbox = new Sandbox(test, "shop");
    const table = (i: number) => {
      const name = `${["billing", "catalogue", "people", "shipping"][i % 4] ?? ""}.table_${i}`;
      const columns = Array.from({ length: 1 + (i % 5) }, (_, n) => `column_${n} text`).join(", ");
      return `CREATE TABLE ${name} (id uuid PRIMARY KEY, ${columns});\nSELECT * FROM ${name} WHERE id = ?;\n`;
    };
    writeFileSync(join(sandbox.workspace, "many.cql"), Array.from({ length: 56 }, (_, i) => table(i)).join(""));
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("many.cql");
      await editor.command("cqm: Show Diagram");
      const preview = editor.webview();
      await drawnIn(editor, "keyspace shipping").waitFor();

      // Asked for again from the diagram's own group, it stays beside the text.
      await preview.getByRole("button", { name: "Fit" }).click();
      await editor.command("cqm: Show Diagram");
      await editor.expectShown(/CREATE TABLE billing/);
      const [picture, canvas] = await Promise.all([preview.locator("svg").boundingBox(), preview.locator("#canvas").boundingBox()]);
      assert.ok(picture && canvas);
      assert.ok(picture.width > 0.75 * canvas.width && picture.height > 0.75 * canvas.height, JSON.stringify(picture));
      await editor.screenshot("many tables");

      await preview.getByPlaceholder("Search").fill("table_5");
      await preview.getByText("1 of 7").waitFor();
      await preview.getByPlaceholder("Search").press("Enter");
      await preview.getByText("2 of 7").waitFor();
      const found = await preview.locator(".found").boundingBox();
      assert.ok(found && found.y >= canvas.y && found.y + found.height <= canvas.y + canvas.height);
      await editor.screenshot("search");
    });
  });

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

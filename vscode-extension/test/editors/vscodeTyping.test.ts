// Types the tutorial and plain CQL key by key in real VS Code, and expects exactly the text that was typed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";
import type { Workbench } from "./harness/workbench";

const STEPS = readFileSync("../docs/tutorial.md", "utf8").split(/^## /m);

/** The first block of code in this language in a step of the tutorial. */
function code(step: number, language = "cqm"): string {
  return new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(STEPS[step] ?? "")?.[1] ?? assert.fail(`Step ${step}`);
}

/** The rules in the table of findings of a step of the tutorial. */
function named(step: number): string[] {
  return [...(STEPS[step] ?? "").matchAll(/^\| (?:warning|info) \| \[`(.*?)`/gm)].map(([, rule]) => rule ?? "");
}

function expectRules(editor: Workbench, rules: readonly string[]): Promise<void> {
  return editor.expectProblems((rows) => {
    const shown = [...rows.matchAll(/cqm\(?([a-z]+(?:-[a-z]+)+)/g)].map(([, rule]) => rule);
    assert.deepEqual(shown.sort(), [...rules].sort(), rows);
  });
}

const PLAIN_CQL = `/* It's a club :( of sorts */
CREATE TABLE members (
  team text, -- not the team's id (yet
  joined date,
  opens time,
  roles map<text, frozen<set<int>>>,
  "Nick" text,
  PRIMARY KEY ((team), joined)
);
insert
into members (team,
joined, roles) VALUES ('it''s (a', '2024-01-01', {'a': {1}});
select
team, "Nick"
from members
where team = 'two
lines'
order
by joined desc;
`;

/** These lines end in words that start other words, or that are declared only later. */
const LATER_NAMES = `entity ChannelMember {
  id uuid @key
  team Team
  channel Channel
  opens time
  host ChannelMember
}
query hosts {
  SELECT id, host.open
  FROM ChannelMember
}
`;

describe("typing in VS Code with default settings", () => {
  it("gives the tutorial's model and the findings that it names", (test) =>
    inVsCode(new Sandbox(test, "blank"), { defaultEditor: true }, async (editor) => {
      await editor.open("videos.cqm");
      await editor.expectLog(/Starting/);
      const model = `${code(1)}\n${code(2)}`;
      await editor.typeLines(model);
      await editor.expectTyped(model);
      assert.equal(named(2).length, 3);
      await expectRules(editor, named(2));

      await editor.goTo("videos_by_uploader {");
      await editor.hover("query videos_by", "videos_by", /PRIMARY KEY \(\(uploader_id\), uploaded_at, video_id\)/);
      await editor.press("Escape");
      await (await editor.lensAbove("query videos_by", "Generate table")).dblclick();
      const withTable = model.replace("query latest", `${code(4, "cql")}\nquery latest`);
      await editor.expectTyped(withTable);

      await editor.press("ControlOrMeta+End");
      await editor.typeLines(code(4));
      await editor.goTo("entity Video");
      await editor.press("Home");
      await editor.typeLines(code(5));
      await editor.expectTyped(withTable.replace("entity Video", `${code(5)}entity Video`) + code(4));
      await expectRules(editor, named(5));

      await editor.goTo("latest_videos");
      await editor.showQuickFix(/Add a time bucket/);
      await editor.press("Enter");
      await expectRules(editor, []);

      await editor.press("ControlOrMeta+End");
      await (await editor.lensAbove("write change", "Show CQL")).click();
      await editor.expectShown(/BEGIN BATCH[^]*user_by_email[^]*videos_by_uploader[^]*APPLY BATCH;/);
      assert.deepEqual(await editor.frontTabs(), ["videos.cqm", "change_display_name.cql"]);
      assert.notEqual(await editor.colourOf("APPLY", "APPLY"), await editor.colourOf("Only if email", "Only"));
      await editor.screenshot("tutorial");
    }));

  it("gives plain CQL, and names that are declared later", (test) =>
    inVsCode(new Sandbox(test, "club"), { defaultEditor: true }, async (editor) => {
      await editor.open("chat.cqm");
      await editor.type("quer");
      await editor.complete(/^query$/);
      await eventually(async () => {
        await editor.press("Escape", "ControlOrMeta+a", "Delete");
        await editor.typeLines("entity A {\nid int");
        // VS Code outdents a closing bracket only once it has highlighted the line above.
        await editor.page.waitForTimeout(1_000);
        await editor.typeLines("}");
        await editor.expectText(/^entity A \{\n {2}id int\n\}\n$/, 3_000);
      });
      await editor.press("ControlOrMeta+a", "Delete");
      await editor.typeLines(LATER_NAMES, ["channel Channel", "opens time", "SELECT id, host.open"]);
      await editor.expectTyped(LATER_NAMES);

      await editor.open("club.cql");
      await editor.typeLines(PLAIN_CQL);
      await editor.expectTyped(PLAIN_CQL);
    }));
});

// Tests the New Table command in real VS Code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";
import { eventually } from "./harness/waiting";

describe("New Table, in VS Code", () => {
  it("refuses an answer at once, keeps a schema script runnable, and repeats no table", (test) =>
    inVsCode(new Sandbox(test, "shop"), {}, async (editor) => {
      await editor.open("schema.cql");
      await editor.command("cqm: New Table");
      await editor.pick("What does the query list?", "users");
      await editor.pick("What do you look up by?");
      // Opening the list of notifications would close the question, which is asked again.
      await editor.page.getByText(/at least one column/).first().waitFor({ state: "attached" });
      await editor.pick("What do you look up by?", "name");
      await editor.pick("What do you sort by?", "Nothing");
      await editor.pick("What do you return?");
      await editor.expectText(/^-- Serves: SELECT [^]*CREATE TABLE users_by_name [^;]*;\n$/m);

      await editor.command("cqm: New Table");
      await editor.pick("What does the query list?", "users");
      await editor.pick("What do you look up by?", "name");
      await editor.pick("What do you sort by?", "Nothing");
      await editor.notification(/users_by_name already serves this query/);
    }));

  it("writes the next migration, and the query where the other queries are", (test) => {
    const sandbox = new Sandbox(test, "migrated");
    const saved = (name: string) => readFileSync(join(sandbox.workspace, name), "utf8");
    const history = saved("db/V1__users.cql") + saved("db/V2__email.cql");
    return inVsCode(sandbox, {}, async (editor) => {
      await editor.open("queries.cql");
      await editor.hover("SELECT", "users", /user_id/);
      await editor.command("cqm: New Table");
      await editor.pick("What does the query list?", "users");
      await editor.pick("What do you look up by?", "city");
      await editor.pick("What do you sort by?", "name descending");
      await editor.pick("Then by?", "Nothing more");
      await editor.pick("What do you return?", "email");
      await editor.expectShown(/CREATE TABLE users_by_city/);
      await editor.screenshot("new-table");

      await editor.command("File: Save All Files");
      await eventually(() => {
        assert.match(saved("db/V3__users_by_city.cql"), /PRIMARY KEY \(\(city\), name, user_id\)/);
        assert.match(saved("queries.cql"), /\nSELECT email FROM users_by_city WHERE city = \? ORDER BY name DESC;\n$/);
      });
      assert.equal(saved("db/V1__users.cql") + saved("db/V2__email.cql"), history);
    });
  });
});

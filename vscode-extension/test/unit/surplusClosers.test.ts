// Tests that typing a closing bracket or quote that the editor has already added leaves only one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SurplusClosers } from "../../src/typing/surplusClosers";

/** Inserts each piece at the `|`, with no deletion in between, and returns the text once the surplus is deleted. */
function typed(marked: string, ...pieces: string[]): string {
  const closers = new SurplusClosers();
  const [start = "", after = ""] = marked.split("|");
  let before = start;
  for (const text of pieces) {
    const change = { rangeOffset: before.length, rangeLength: 0, text };
    before += text;
    closers.follow([change], () => before + after);
  }
  const lastFirst = [...closers.spans].sort((a, b) => b.start - a.start);
  return lastFirst.reduce((text, span) => text.slice(0, span.start) + text.slice(span.end), before + after);
}

describe("a closer that is typed although the editor has added it", () => {
  it("takes the place of the added one, on its own line or at the end of another", () => {
    assert.equal(typed("entity A {\n  id int\n|\n}\n", "}"), "entity A {\n  id int\n}\n");
    assert.equal(typed("CREATE TABLE t (\n  id int|\n)", ")", ";"), "CREATE TABLE t (\n  id int);");
    assert.equal(typed("INSERT INTO t (a,\r\n  b|)", ")"), "INSERT INTO t (a,\r\n  b)");
    assert.equal(typed("VALUES ('one\ntwo|')", "'"), "VALUES ('one\ntwo')");
  });

  it("is found in nested pairs, while the earlier ones are still to be deleted", () => {
    assert.equal(typed("f({\n  'a': [\n    1|\n  ]\n})", "]", "}", ")", ";"), "f({\n  'a': [\n    1]});");
  });

  it("is found when the line's indentation changes with it", () => {
    const closers = new SurplusClosers();
    closers.follow([{ rangeOffset: 4, rangeLength: 2, text: "}" }], () => "a {\n}\n}");
    assert.deepEqual(closers.spans, [{ start: 5, end: 7 }]);
  });

  it("leaves alone a closer that is needed", () => {
    for (const [marked, key] of [
      ["CREATE TABLE t (\n  PRIMARY KEY (id|\n);", ")"],
      ["CREATE TABLE t (\n  id int -- see a|\n);", ")"],
      ["CREATE TABLE t (\n  /* a|\n) */ );", ")"],
      ["VALUES ('smile :|)')", ")"],
      ["VALUES ('it|')", "'"],
      ["oops) CREATE TABLE t (\n  PRIMARY KEY (id|\n);", ")"],
      ["entity A {\n  @size(2 KB|\n}", ")"],
    ] as const) {
      assert.equal(typed(marked, key), marked.replace("|", key));
    }
  });

  it("leaves pasted text alone", () => {
    assert.equal(typed("entity A {\n|\n}", "id int }"), "entity A {\nid int }\n}");
  });
});

// Times the language server through the protocol. See docs/performance.md.
// With SCENARIO set, it runs only the scenarios whose titles hold that text.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { CQM, type Files, quantile, type Running, timeOf, times, withServer } from "./measure";

type Work = (opened: Opened) => Promise<string>;

interface Opened extends Running {
  /** The line that declares a column in the middle of the file. */
  line: number;
}

const edits = 60;

const table = (i: number) =>
  `CREATE TABLE t${i} (\n  id uuid,\n  seq bigint,\n  note text,\n  title text,\n  PRIMARY KEY (id, seq)\n);\n` +
  `SELECT title FROM t${i} WHERE id = ? AND seq > ${i};\nUPDATE t${i} SET title = 'x' WHERE id = ? AND seq = 1;\n\n`;
const entity = (i: number) =>
  `@grows(10 per day)\nentity E${i} {\n  id uuid @key\n  title text\n  at timestamp\n  a text, b text, c text\n` +
  `  owner E${i >> 1}\n}\n` +
  ["id = ?", "a = ?", "b = ? ORDER BY at", "c = ?", "owner = ?"]
    .map((where) => `query q${i}_${where.charAt(0)} { SELECT title, owner.title FROM E${i} WHERE ${where} }\n`)
    .join("");
const script = (tables: number) => ({ "a.cql": times(tables, table).join("") });
const model = (entities: number) => ({ "a.cqm": times(entities, entity).join("") });

/** Opens the first of the files in a fresh server, and lets it finish indexing before the work starts. */
function whenSettled(files: Files, work: Work): Promise<string> {
  return withServer(CQM, files, async (running) => {
    await sleep(1500);
    const { lines } = running;
    const line = lines.findIndex((each, at) => at >= lines.length / 2 - 10 && each.startsWith("  title"));
    return work({ ...running, line });
  });
}

/** Times the steps. The result gives a quantile of those times as text. */
async function timed(count: number, step: (n: number) => Promise<unknown>): Promise<(share: number) => string> {
  const spent: number[] = [];
  for (let n = 0; n < count; n++) {
    spent.push(await timeOf(() => step(n)));
    await sleep(20);
  }
  return (share) => `${quantile(spent, share).toFixed(1)} ms`;
}

/** The edits take turns to rename a column that queries use, to break the syntax, and to mend both. */
function edit({ server, uri, line }: Opened, n: number): Promise<void> {
  const range = { start: { line, character: 0 }, end: { line, character: 1000 } };
  const text = `  title${[String(n), " =", ""][n % 3] ?? ""} text,${" ".repeat(n)}`;
  const change = { textDocument: { uri, version: n + 2 }, contentChanges: [{ range, text }] };
  return server.sendNotification("textDocument/didChange", change);
}

/** From an edit to its findings. `before` runs just ahead of each edit. */
async function keystrokes(opened: Opened, before?: () => void): Promise<string> {
  const spent = await timed(edits, (n) => {
    before?.();
    return opened.diagnosticsAfter(n + 2, () => edit(opened, n));
  });
  return `median ${spent(0.5)}, p95 ${spent(0.95)}`;
}

/** Asks for the data view of the statement that is being edited, as an SVG file, which is never refused. */
function dataView({ server, uri, line }: Opened): Promise<{ content: string }> {
  const textDocument = { uri };
  const cursor = { textDocument, position: { line, character: 3 } };
  return server.sendRequest("cqm/diagram", { textDocument, view: "data", format: "svg", cursor });
}

/** From an edit to the new picture. */
async function redraws(opened: Opened): Promise<string> {
  const start = performance.now();
  assert.match((await dataView(opened)).content, />token -?\d+</);
  const first = performance.now() - start;
  const spent = await timed(edits, async (n) => {
    await edit(opened, n);
    await dataView(opened);
  });
  return `first ${first.toFixed(0)} ms, then median ${spent(0.5)}, p95 ${spent(0.95)}`;
}

/** Each edit arrives just after a request for the data view, which is the worst moment. */
async function keystrokesBesideRedraws(opened: Opened): Promise<string> {
  const pictures: Promise<unknown>[] = [];
  const spent = await keystrokes(opened, () => pictures.push(dataView(opened)));
  await Promise.all(pictures);
  return spent;
}

async function requests({ server, uri, line, lines }: Opened): Promise<string> {
  const parameters = {
    textDocument: { uri },
    position: { line, character: 3 },
    range: { start: { line: 0, character: 0 }, end: { line: lines.length, character: 0 } },
    newName: "heading",
    context: { includeDeclaration: true },
    options: { tabSize: 2, insertSpaces: true },
  };
  const medians: string[] = [];
  for (const method of ["rename", "references", "semanticTokens/full", "inlayHint", "formatting", "documentSymbol"]) {
    const spent = await timed(5, () => server.sendRequest(`textDocument/${method}`, parameters));
    medians.push(`${method} ${spent(0.5)}`);
  }
  return medians.join(", ");
}

const manyFiles = Object.fromEntries(
  times(2000, (i): [string, string] => [`d${Math.floor(i / 50)}/f${i}.cql`, `${table(i)}SELECT title FROM t0 WHERE id = ?;\n`]),
);
const scenarios: [string, Files, Work][] = [
  ["Keystroke, 2,000 lines", script(200), keystrokes],
  ["Keystroke, 20,000 lines", script(2000), keystrokes],
  ["Keystroke, a table that 2,000 files use", manyFiles, keystrokes],
  ["Keystroke, 200 entities and 1,000 queries", model(200), keystrokes],
  ["Data view, 200 tables", script(200), redraws],
  ["Data view, a model of 200 tables", model(40), redraws],
  ["Data view, a model of 1,000 tables", model(200), redraws],
  ["Keystroke while the data view redraws, 200 tables", script(200), keystrokesBesideRedraws],
  ["Requests, 2,000 lines", script(200), requests],
  ["Requests, 20,000 lines", script(2000), requests],
  ["Requests, 20 entities", model(20), requests],
  ["Requests, 200 entities", model(200), requests],
];

async function main(): Promise<void> {
  for (const [title, files, work] of scenarios.filter(([title]) => title.includes(process.env.SCENARIO ?? ""))) {
    console.log(`${title}: ${await whenSettled(files, work)}`);
  }
}

void main();

// Times the language server through the protocol. See docs/performance.md.
// With SCENARIO set, it runs only the scenarios whose titles hold that text.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type MessageConnection,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";

type Files = Record<string, string>;
type Work = (opened: Opened) => Promise<string>;

interface Opened {
  server: MessageConnection;
  uri: string;
  lines: string[];
  /** That of a column in the middle of the file. */
  line: number;
  findings: (version: number) => Promise<void>;
}

const cqm = resolve("../bin/cqm");
const edits = 60;
const times = <T>(count: number, text: (i: number) => T) => Array.from({ length: count }, (_, i) => text(i));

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

/** Opens the first of the files in a fresh server. */
async function withServer(files: Files, work: Work): Promise<string> {
  const root = mkdtempSync(join(tmpdir(), "cqm-benchmark-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const [name, text] = Object.entries(files)[0] ?? ["", ""];
  const uri = pathToFileURL(join(root, name)).href;
  const child = spawn(cqm, ["lsp"], { stdio: ["pipe", "pipe", "inherit"] });
  const server = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  const waiting = new Map<number | undefined, () => void>();
  const findings = (version: number) => new Promise<void>((done) => waiting.set(version, done));
  server.onNotification("textDocument/publishDiagnostics", (push: PublishDiagnosticsParams) => {
    if (push.uri === uri) {
      waiting.get(push.version)?.();
    }
  });
  server.listen();
  try {
    await server.sendRequest("initialize", { rootUri: pathToFileURL(root).href, capabilities: {} });
    await server.sendNotification("initialized", {});
    const opened = findings(1);
    await server.sendNotification("textDocument/didOpen", { textDocument: { uri, languageId: "", version: 1, text } });
    await opened;
    await sleep(1500);
    const lines = text.split("\n");
    const line = lines.findIndex((each, at) => at >= lines.length / 2 - 10 && each.startsWith("  title"));
    return await work({ server, uri, line, lines, findings });
  } finally {
    server.dispose();
    child.kill();
    rmSync(root, { recursive: true });
  }
}

/** Gives the milliseconds, as text, below which a share of the steps stayed. */
async function timed(count: number, step: (n: number) => Promise<unknown>): Promise<(share: number) => string> {
  const spent: number[] = [];
  for (let n = 0; n < count; n++) {
    const start = performance.now();
    await step(n);
    spent.push(performance.now() - start);
    await sleep(20);
  }
  spent.sort((a, b) => a - b);
  return (share) => `${(spent[Math.floor(count * share)] ?? NaN).toFixed(1)} ms`;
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
  const spent = await timed(edits, async (n) => {
    const pushed = opened.findings(n + 2);
    before?.();
    await edit(opened, n);
    await pushed;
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
  const times = await keystrokes(opened, () => pictures.push(dataView(opened)));
  await Promise.all(pictures);
  return times;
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
    console.log(`${title}: ${await withServer(files, work)}`);
  }
}

void main();

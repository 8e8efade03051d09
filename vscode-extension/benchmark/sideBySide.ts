// Times cqm beside two other language servers for schemas, on the same edits. See docs/performance.md.
// With BASELINE set to another checkout's bin/cqm, that build is timed too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { DiagnosticSeverity, TextDocumentSyncKind } from "vscode-languageserver-protocol/node";
import { CQM, quantile, type Running, timeOf, times, withServer } from "./measure";

interface Language {
  extension: string;
  /** Ten lines, of which the fifth declares the column `title`. */
  table: (i: number) => string;
  tail: string;
  /** A place within those ten lines where column names can be completed. */
  completion: { line: number; character: number };
}

const PEERS = resolve("target/peers");
const PEER_PACKAGES = ["squawk-cli@2.74.0", "@prisma/language-server@31.12.10"];
const EDITS = 60;
const LAUNCHES = 5;

/** The same text is valid as CQL and as PostgreSQL. */
const CQL: Language = {
  extension: "cql",
  table: (i) =>
    `CREATE TABLE IF NOT EXISTS notes${i} (\n  author uuid,\n  serial_no bigint,\n  body text,\n  title text,\n` +
    `  PRIMARY KEY (author, serial_no)\n);\nSELECT title FROM notes${i} WHERE author = uuid() AND serial_no > ${i};\n` +
    `UPDATE notes${i} SET title = 'new' WHERE author = uuid() AND serial_no = ${i};\n\n`,
  tail: "",
  completion: { line: 7, character: 8 },
};
const PRISMA: Language = {
  extension: "prisma",
  table: (i) => `model Notes${i} {\n  author String\n  serial_no BigInt\n  body String\n  title String\n\n  @@id([author, serial_no])\n}\n\n\n`,
  tail: 'datasource db {\n  provider = "postgresql"\n}\n',
  completion: { line: 6, character: 8 },
};

const servers: [string, readonly string[], Language][] = [
  ["cqm", CQM, CQL],
  ["Prisma", [`${PEERS}/node_modules/.bin/prisma-language-server`, "--stdio"], PRISMA],
  ["Squawk", [`${PEERS}/node_modules/.bin/squawk`, "server"], { ...CQL, extension: "sql" }],
];
if (process.env.BASELINE) {
  servers.splice(1, 0, ["cqm, baseline", [process.env.BASELINE, "lsp"], CQL]);
}

/** The edits take turns to rename a column, to break the syntax, and to mend both. No text comes twice. */
async function type(running: Running, language: Language, firstLine: number): Promise<{ keystroke: number; completion: number }> {
  const { server, capabilities, uri, lines } = running;
  const sync = capabilities.textDocumentSync;
  const isIncremental = (typeof sync === "object" ? sync.change : sync) === TextDocumentSyncKind.Incremental;
  const line = firstLine + 4;
  const original = lines[line] ?? "";
  const position = { ...language.completion, line: firstLine + language.completion.line };
  const keystrokes: number[] = [];
  const completions: number[] = [];
  for (let n = 0; n < EDITS; n++) {
    const range = { start: { line, character: 0 }, end: { line, character: lines[line]?.length ?? 0 } };
    const text = original.replace("title", [`title${n}`, "title =", "title"][n % 3] ?? "") + " ".repeat(n);
    lines[line] = text;
    const change = { textDocument: { uri, version: n + 2 }, contentChanges: [isIncremental ? { range, text } : { text: lines.join("\n") }] };
    keystrokes.push(
      await timeOf(async () => {
        const found = await running.diagnosticsAfter(n + 2, () => server.sendNotification("textDocument/didChange", change));
        // A server that answered with stale diagnostics would seem quicker than it is.
        const seesBreak = found.some((each) => each.severity === DiagnosticSeverity.Error && each.range.start.line === line);
        assert.ok(n % 3 !== 1 || seesBreak, "The syntax error was not reported.");
      }),
    );
    completions.push(await timeOf(() => server.sendRequest("textDocument/completion", { textDocument: { uri }, position })));
  }
  return { keystroke: quantile(keystrokes, 0.95), completion: quantile(completions, 0.95) };
}

function residentMegabytes(session: number): number {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-s", String(session)], { encoding: "utf8" });
  return kilobytes.split("\n").reduce((sum, each) => sum + Number(each), 0) / 1024;
}

async function measure(command: readonly string[], language: Language, tables: number): Promise<string[]> {
  const files = { [`schema.${language.extension}`]: times(tables, language.table).join("") + language.tail };
  const starts: number[] = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    starts.push(await withServer(command, files, (running) => Promise.resolve(running.startTime)));
  }
  return withServer(command, files, async (running) => {
    const { keystroke, completion } = await type(running, language, (tables / 2) * 10);
    return [keystroke.toFixed(1), completion.toFixed(1), quantile(starts, 0.5).toFixed(0), residentMegabytes(running.pid).toFixed(0)];
  });
}

async function main(): Promise<void> {
  execFileSync("npm", ["install", "--prefix", PEERS, "--no-audit", "--no-fund", "--loglevel=error", ...PEER_PACKAGES], { stdio: ["ignore", "ignore", "inherit"] });
  console.log("| Lines | Server | Keystroke, p95 | Completion, p95 | Start | Resident MB |\n|--:|---|--:|--:|--:|--:|");
  for (const tables of [20, 200, 2000]) {
    for (const [name, command, language] of servers) {
      const cells = [(tables * 10).toLocaleString("en"), name, ...(await measure(command, language, tables))];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
}

void main();

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  loadGrammar: (scope) => {
    const file = `syntaxes/${scope.replace("source.", "")}.tmLanguage.json`;
    return Promise.resolve(parseRawGrammar(readFileSync(file, "utf8"), file));
  },
});

const SCOPES: Record<string, string> = {
  keyword: "keyword.other",
  declaration: "storage.type",
  name: "variable.other",
  type: "support.type",
  table: "entity.name.type",
  function: "entity.name.function",
  fact: "entity.name.function.fact",
  argument: "variable.parameter",
  marker: "variable.language.bind-marker",
  placeholder: "constant.character.format.placeholder",
  constant: "constant.language",
  number: "constant.numeric",
  uuid: "constant.numeric.uuid",
  blob: "constant.numeric.blob",
  duration: "constant.numeric.duration",
  string: "string",
  comment: "comment",
  operator: "keyword.operator",
};

const MARK = /«(\w+) ([^»]+)»/g;

/** Checks a text in which `«kind some text»` says that each visible character of `some text` is of that kind. */
export async function assertHighlighted(language: "cql" | "cqm", marked: string): Promise<void> {
  const grammar = await registry.loadGrammar(`source.${language}`);
  assert.ok(grammar);
  assert.match(marked, /«/, "nothing is marked");
  let state = INITIAL;
  for (const markedLine of marked.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(unmarked(markedLine), state);
    state = ruleStack;
    for (const { index, 1: kind = "", 2: text = "" } of markedLine.matchAll(MARK)) {
      const start = unmarked(markedLine.slice(0, index)).length;
      for (const visible of text.matchAll(/\S/g)) {
        const scope = tokens.find((token) => token.endIndex > start + visible.index)?.scopes.at(-1) ?? "";
        assert.ok(scope.startsWith(`${SCOPES[kind] ?? kind}.`), `"${text}" is ${scope} in: ${markedLine}`);
      }
    }
  }
}

function unmarked(text: string): string {
  return text.replace(MARK, "$2");
}

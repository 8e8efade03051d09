import { Range, type TextDocumentShowOptions, type TextEditor, type Uri, ViewColumn, window } from "vscode";
import type * as protocol from "vscode-languageclient";

export function toRange({ start, end }: protocol.Range): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

/** Shows a file where it is already visible, or else where other text is: never over a preview. */
export function reveal(uri: Uri, options: TextDocumentShowOptions = {}): Thenable<TextEditor> {
  const editors = window.visibleTextEditors.filter((editor) => editor.viewColumn !== undefined);
  const editor = editors.find(({ document }) => document.uri.toString() === uri.toString()) ?? editors[0];
  return window.showTextDocument(uri, { ...options, viewColumn: editor?.viewColumn ?? ViewColumn.One });
}

import { type Disposable, languages, Range, type TextDocument, window, workspace } from "vscode";
import { SurplusClosers } from "./surplusClosers";

/** When the user types a closing bracket or quote that the editor has already added, deletes the editor's one. */
export function typeOverClosers(): Disposable {
  const byDocument = new WeakMap<TextDocument, SurplusClosers>();
  return workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
    const editor = window.activeTextEditor;
    const isUndoOrRedo = reason !== undefined;
    if (isUndoOrRedo || editor?.document !== document || !languages.match(["cql", "cqm"], document)) {
      byDocument.delete(document);
      return;
    }
    const closers = byDocument.get(document) ?? new SurplusClosers();
    byDocument.set(document, closers);
    closers.follow(contentChanges, () => document.getText());
    if (closers.spans.length > 0 && contentChanges.length > 0) {
      // VS Code refuses the edit if the user has typed again meanwhile. That key's event then tries once more.
      void editor.edit(
        (edit) => {
          for (const { start, end } of closers.spans) {
            edit.delete(new Range(document.positionAt(start), document.positionAt(end)));
          }
        },
        { undoStopBefore: false, undoStopAfter: false },
      );
    }
  });
}

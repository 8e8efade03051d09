import { commands, Range, type TextDocument, type TextEditor, Uri, window, workspace } from "vscode";

/** The model that the walkthrough works on. It is an untitled document, so that trying things changes no file. */
export class Example {
  private document: Promise<TextDocument> | undefined;

  constructor(private readonly extension: Uri) {}

  /** Shows the copy that is open, with the user's changes, or else a new one. */
  async show(): Promise<TextEditor> {
    // Each call waits for the one before it, so a double click opens only one copy.
    this.document = (this.document ?? this.open()).then((document) => (document.isClosed ? this.open() : document));
    const document = await this.document;
    const visible = window.visibleTextEditors.find((editor) => editor.document === document);
    return window.showTextDocument(document, visible?.viewColumn);
  }

  /** Puts the cursor on the name of the example's query, and opens the quick fixes there, as Ctrl+. does. */
  async showFixes(): Promise<void> {
    const { document, viewColumn } = await this.show();
    const offset = document.getText().search(/(?<=^query )\w/m);
    if (offset < 0) {
      throw new Error("The example has no query any more. Close it, and open the example again.");
    }
    const name = document.positionAt(offset);
    await window.showTextDocument(document, { viewColumn, selection: new Range(name, name) });
    await commands.executeCommand("editor.action.quickFix");
  }

  private async open(): Promise<TextDocument> {
    const bytes = await workspace.fs.readFile(Uri.joinPath(this.extension, "media/walkthrough/sensors.cqm"));
    return workspace.openTextDocument({ language: "cqm", content: new TextDecoder().decode(bytes) });
  }
}

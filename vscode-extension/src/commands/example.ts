import {
  type CodeAction,
  commands,
  Selection,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  Uri,
  window,
  workspace,
} from "vscode";

/** The model that the walkthrough works on. It is an untitled document, so that trying things changes no file. */
export class Example {
  private document: Promise<TextDocument> | undefined;
  private generating: Promise<void> | undefined;

  constructor(private readonly extension: Uri) {}

  /** Shows the copy that is open, with the user's changes, or else a new one. */
  async show(): Promise<TextEditor> {
    // Each call waits for the one before it, so a double click opens only one copy.
    this.document = (this.document ?? this.open()).then((document) => (document.isClosed ? this.open() : document));
    const document = await this.document;
    const visible = window.visibleTextEditors.find((editor) => editor.document === document);
    return window.showTextDocument(document, visible?.viewColumn);
  }

  /** Opens the quick fixes of the example's query, as Ctrl+. does. */
  async showFixes(): Promise<void> {
    // VS Code gives up on a slow answer and says that there are no fixes. A server's first answer is its slowest.
    await fixesAtCursor(await this.goToQuery());
    await commands.executeCommand("editor.action.quickFix");
  }

  /** Applies the query's fix "Generate table", unless the table is there already, and scrolls to the table. */
  generateTable(): Promise<void> {
    // The second half of a double click joins the first, so that the table is written once.
    this.generating ??= this.generate().finally(() => (this.generating = undefined));
    return this.generating;
  }

  private async generate(): Promise<void> {
    const editor = await this.goToQuery();
    const { document } = editor;
    const fixes = await fixesAtCursor(editor);
    const edit = fixes.find(({ title }) => title.startsWith("Generate table"))?.edit;
    if (edit) {
      await workspace.applyEdit(edit);
    }
    editor.revealRange(document.lineAt(document.lineCount - 1).range);
  }

  private async goToQuery(): Promise<TextEditor> {
    const editor = await this.show();
    const offset = editor.document.getText().search(/(?<=^query )\w/m);
    if (offset < 0) {
      throw new Error("The example has no query any more. Close it, and open the example again.");
    }
    const name = editor.document.positionAt(offset);
    editor.selection = new Selection(name, name);
    editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
    return editor;
  }

  private async open(): Promise<TextDocument> {
    const bytes = await workspace.fs.readFile(Uri.joinPath(this.extension, "media/walkthrough/sensors.cqm"));
    return workspace.openTextDocument({ language: "cqm", content: new TextDecoder().decode(bytes) });
  }
}

function fixesAtCursor({ document, selection }: TextEditor): Thenable<CodeAction[]> {
  return commands.executeCommand("vscode.executeCodeActionProvider", document.uri, selection);
}

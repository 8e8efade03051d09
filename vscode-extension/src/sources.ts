// Tracks the file that previews and generated CQL follow.
import { Disposable, EventEmitter, languages, type TextDocument, type TextEditor, type Uri, window, workspace } from "vscode";
import { DOCUMENTS, type LanguageServer } from "./server/languageServer";
import type { DiagramChoice } from "./server/requests";

/** Long enough for an edit to reach the server first, and for a burst of them to be drawn once. */
const SETTLE_MS = 60;

/** The files in whose strings the server finds CQL. */
const PROGRAM = /\.(java|kts?|scala|sc|go|py|[cm]?[jt]s|[jt]sx)$/;

/** Knows which model or CQL file the user is working on, and tells when what is made from it may have changed. */
export class Sources implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly moved = new EventEmitter<void>();
  readonly onDidMoveCursor = this.moved.event;
  private readonly listeners: Disposable;
  private last: Uri | undefined;
  private editor: TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(server: LanguageServer) {
    this.look();
    this.listeners = Disposable.from(
      window.onDidChangeActiveTextEditor(() => {
        this.look();
      }),
      window.onDidChangeVisibleTextEditors(() => {
        this.look();
      }),
      // A change of language closes a document and opens it again.
      workspace.onDidOpenTextDocument(() => {
        this.look();
      }),
      // Save As closes an untitled document, and shows the new file in its place.
      workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
        if (isUntitled && this.isCurrent(uri)) {
          this.last = undefined;
          this.look();
        }
      }),
      workspace.onDidRenameFiles(({ files }) => {
        const renamed = files.find(({ oldUri }) => this.isCurrent(oldUri));
        if (renamed) {
          this.choose(renamed.newUri);
        }
      }),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (holdsCql(document)) {
          this.announce();
        }
      }),
      window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === this.editor) {
          this.moved.fire();
        }
      }),
      // These follow changes on disk, and to cqm.json.
      languages.onDidChangeDiagnostics(({ uris }) => {
        if (uris.some(({ path }) => /\.cq[lm]$/.test(path) || PROGRAM.test(path))) {
          this.announce();
        }
      }),
      server.onDidChangeState(() => {
        this.announce();
      }),
    );
  }

  /** The last one that had the focus, so that commands work from a preview too. */
  current(): Uri {
    if (!this.last) {
      throw new Error("Open a .cqm or .cql file first.");
    }
    return this.last;
  }

  /** The cursor of the last model, CQL file or program that had the focus. */
  cursor(): DiagramChoice["cursor"] {
    if (!this.editor || this.editor.document.isClosed) {
      return undefined;
    }
    const { line, character } = this.editor.selection.active;
    return { textDocument: { uri: this.editor.document.uri.toString() }, position: { line, character } };
  }

  /** Takes the file of a preview that was restored, unless the user is already in another. */
  restore(source: Uri): void {
    if (!this.last) {
      this.choose(source);
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.changed.dispose();
    this.moved.dispose();
  }

  /** Follows the active editor. While there is no file yet, any visible one will do. */
  private look(): void {
    const active = window.activeTextEditor;
    const visible = this.last ? undefined : window.visibleTextEditors.find(({ document }) => isSource(document));
    const editor = active && holdsCql(active.document) ? active : visible;
    const source = editor && isSource(editor.document) ? editor : visible;
    if (source && !this.isCurrent(source.document.uri)) {
      this.choose(source.document.uri);
    }
    if (editor && editor !== this.editor) {
      this.editor = editor;
      this.moved.fire();
    }
  }

  private isCurrent(uri: Uri): boolean {
    return uri.toString() === this.last?.toString();
  }

  private choose(source: Uri): void {
    this.last = source;
    this.announce();
  }

  private announce(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.changed.fire();
    }, SETTLE_MS);
  }
}

function isSource(document: TextDocument): boolean {
  return !document.isClosed && languages.match(DOCUMENTS, document) > 0;
}

function holdsCql(document: TextDocument): boolean {
  return isSource(document) || (document.uri.scheme === "file" && PROGRAM.test(document.uri.path));
}

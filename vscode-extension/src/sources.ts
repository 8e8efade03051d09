import { Disposable, EventEmitter, languages, type TextDocument, type Uri, window, workspace } from "vscode";
import { DOCUMENTS, type LanguageServer } from "./server/languageServer";

/** Long enough for an edit to reach the server first, and for a burst of them to be drawn once. */
const SETTLE_MS = 60;

/** Which model or CQL file the user is working on, and when what is made from it may have changed. */
export class Sources implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: Disposable;
  private last: Uri | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(server: LanguageServer) {
    this.visit(window.activeTextEditor?.document);
    this.listeners = Disposable.from(
      window.onDidChangeActiveTextEditor((editor) => {
        this.visit(editor?.document);
      }),
      // A change of language closes a document and opens it again.
      workspace.onDidOpenTextDocument(() => {
        this.visit(window.activeTextEditor?.document);
      }),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (isSource(document)) {
          this.announce();
        }
      }),
      // These follow changes on disk, and to cqm.json.
      languages.onDidChangeDiagnostics(({ uris }) => {
        if (uris.some((uri) => /\.cq[lm]$/.test(uri.path))) {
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

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.changed.dispose();
  }

  private visit(document: TextDocument | undefined): void {
    if (document && isSource(document) && document.uri.toString() !== this.last?.toString()) {
      this.last = document.uri;
      this.announce();
    }
  }

  private announce(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.changed.fire();
    }, SETTLE_MS);
  }
}

function isSource(document: TextDocument): boolean {
  return languages.match(DOCUMENTS, document) > 0;
}

import { posix } from "node:path";
import { Disposable, EventEmitter, type TextDocumentContentProvider, Uri, ViewColumn, window, workspace } from "vscode";
import { reveal } from "../editors";
import type { LanguageServer } from "../server/languageServer";
import type { Sources } from "../sources";

const SCHEME = "cqm-generated";

/**
 * Shows a model's schema, or the statements of one query or write, as a read-only document that follows typing.
 * The document's URI has the model's URI as its query, and the name of the query or write as its fragment.
 */
export class GeneratedCql implements TextDocumentContentProvider, Disposable {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;
  private readonly lastGood = new Map<string, string>();
  private readonly listeners: Disposable;

  constructor(
    private readonly server: LanguageServer,
    sources: Sources,
  ) {
    this.listeners = Disposable.from(
      this.changed,
      workspace.registerTextDocumentContentProvider(SCHEME, this),
      sources.onDidChange(() => {
        for (const { uri } of workspace.textDocuments.filter(({ uri }) => uri.scheme === SCHEME)) {
          this.changed.fire(uri);
        }
      }),
    );
  }

  showSchema(source: Uri): Promise<void> {
    return this.show(source, { path: `${posix.parse(source.path).name}.schema.cql` }, false);
  }

  /** The tab is a preview, so the next click on "Show CQL" reuses it. */
  showStatements(source: Uri, name: string): Promise<void> {
    return this.show(source, { path: `${name.replace(/\W/g, "_")}.cql`, fragment: name }, true);
  }

  async provideTextDocumentContent(uri: Uri): Promise<string> {
    const source = Uri.parse(uri.query);
    try {
      const cql = await (uri.fragment
        ? this.server.request("statements", source, { name: uri.fragment })
        : this.server.request("schema", source, {}));
      this.lastGood.set(uri.toString(), cql);
      return cql;
    } catch (error) {
      const reason = (error as Error).message.replace(/^/gm, "-- ");
      const earlier = this.lastGood.get(uri.toString());
      return earlier === undefined ? `${reason}\n` : `${reason}\n-- Below is the last CQL that it had.\n\n${earlier}`;
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async show(source: Uri, parts: { path: string; fragment?: string }, preview: boolean): Promise<void> {
    // "Beside" counts from the active editor, so the model must be that editor, or it could be covered.
    await reveal(source);
    const uri = Uri.from({ scheme: SCHEME, query: source.toString(), ...parts });
    await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside, preserveFocus: true, preview });
  }
}

import { posix } from "node:path";
import { Disposable, EventEmitter, type TextDocumentContentProvider, Uri, ViewColumn, window, workspace } from "vscode";
import type { LanguageServer } from "../server/languageServer";
import type { Sources } from "../sources";
import { saveBeside } from "./save";

const SCHEME = "cqm-schema";

export async function exportSchema(server: LanguageServer, source: Uri): Promise<void> {
  await saveBeside(source, ".schema.cql", await server.request("schema", source, {}));
}

/** A model's schema as a read-only document that follows typing. Its URI's query is the model's URI. */
export class SchemaPreview implements TextDocumentContentProvider, Disposable {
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

  async show(source: Uri): Promise<void> {
    const path = `${posix.parse(source.path).name}.schema.cql`;
    const uri = Uri.from({ scheme: SCHEME, path, query: source.toString() });
    await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside, preserveFocus: true, preview: false });
  }

  async provideTextDocumentContent({ query }: Uri): Promise<string> {
    try {
      const schema = await this.server.request("schema", Uri.parse(query), {});
      this.lastGood.set(query, schema);
      return schema;
    } catch (error) {
      const reason = (error as Error).message.replace(/^/gm, "-- ");
      const earlier = this.lastGood.get(query);
      return earlier === undefined ? `${reason}\n` : `${reason}\n-- Below is the last schema that it had.\n\n${earlier}`;
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

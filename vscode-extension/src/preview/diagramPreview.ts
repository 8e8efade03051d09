import { posix } from "node:path";
import { commands, type Disposable, Uri, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import { reveal, toRange } from "../editors";
import type { LanguageServer } from "../server/languageServer";
import type { Diagram } from "../server/requests";
import type { Sources } from "../sources";
import { html } from "./html";
import type { FromPage, ToPage } from "./messages";

/** The panel beside the editor. It shows the diagram of the file that is being worked on. */
export class DiagramPreview implements Disposable {
  private panel: WebviewPanel | undefined;
  private chosenView: string | undefined;
  private places: Diagram["places"] = [];
  private isDrawing = false;
  private isStale = false;
  private readonly listener: Disposable;

  constructor(
    private readonly extension: Uri,
    private readonly server: LanguageServer,
    private readonly sources: Sources,
  ) {
    this.listener = sources.onDidChange(() => this.refresh());
  }

  get view(): string {
    return this.chosenView ?? workspace.getConfiguration("cqm.diagram").get("defaultView", "physical");
  }

  async show(source: Uri): Promise<void> {
    if (this.panel) {
      this.panel.reveal(undefined, true);
      await this.refresh();
      return;
    }
    const folder = Uri.joinPath(this.extension, "page");
    const panel = window.createWebviewPanel(
      "cqm.diagram",
      titleFor(source),
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [folder] },
    );
    this.panel = panel;
    panel.onDidDispose(() => (this.panel = undefined));
    panel.onDidChangeViewState(() => this.refresh());
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    panel.webview.html = html(panel.webview, folder);
  }

  dispose(): void {
    this.listener.dispose();
    this.panel?.dispose();
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "reveal") {
      const place = this.places[message.place];
      if (place) {
        await reveal(Uri.parse(place.uri), { selection: toRange(place.range) });
      }
    } else if (message.kind === "export") {
      await commands.executeCommand("cqm.exportDiagram");
    } else {
      this.chosenView = message.kind === "view" ? message.view : this.chosenView;
      await this.refresh();
    }
  }

  /** One request at a time: all edits made during a layout are drawn by the next. */
  private async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isDrawing) {
      return;
    }
    this.isDrawing = true;
    try {
      while (this.isStale && this.panel?.visible) {
        this.isStale = false;
        const source = this.sources.current();
        this.panel.title = titleFor(source);
        await this.post(await this.draw(source));
      }
    } finally {
      this.isDrawing = false;
    }
  }

  private async draw(source: Uri): Promise<ToPage> {
    try {
      const diagram = await this.server.request("diagram", source, { view: this.view, format: "preview" });
      const { view, views, content, places } = diagram;
      this.places = places;
      return { kind: "picture", source: source.toString(), view, views, svg: content };
    } catch (error) {
      return { kind: "failure", message: (error as Error).message };
    }
  }

  private async post(message: ToPage): Promise<void> {
    await this.panel?.webview.postMessage(message);
  }
}

function titleFor(source: Uri): string {
  return `Diagram of ${posix.basename(source.path)}`;
}

import { posix } from "node:path";
import { commands, Disposable, Uri, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import { reveal, toRange } from "../editors";
import type { LanguageServer } from "../server/languageServer";
import type { Diagram, DiagramChoice } from "../server/requests";
import type { Sources } from "../sources";
import { html } from "./html";
import type { FromPage, PageState, ToPage } from "./messages";

const PANEL = "cqm.diagram";

/** The panel beside the editor. It shows the diagram of the file that is being worked on. */
export class DiagramPreview implements Disposable {
  private panel: WebviewPanel | undefined;
  private chosenView: string | undefined;
  private subject: string | undefined;
  private size: DiagramChoice["window"];
  private places: Diagram["places"] = [];
  private isDrawing = false;
  private isStale = false;
  private readonly listeners: Disposable;

  constructor(
    private readonly extension: Uri,
    private readonly server: LanguageServer,
    private readonly sources: Sources,
  ) {
    this.listeners = Disposable.from(
      sources.onDidChange(() => this.refresh()),
      sources.onDidMoveCursor(() => this.view.view === "data" && this.refresh()),
      window.registerWebviewPanelSerializer(PANEL, {
        deserializeWebviewPanel: (panel, state: PageState | undefined) => {
          if (state) {
            [this.chosenView, this.subject] = [state.view, state.subject];
            sources.restore(Uri.parse(state.source));
          }
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
    );
  }

  /** The view that is shown, or would be, with what it is about. */
  get view(): DiagramChoice {
    const view = this.chosenView ?? workspace.getConfiguration("cqm.diagram").get<string>("defaultView", "physical");
    return { view, subject: this.subject, cursor: this.sources.cursor() };
  }

  /** Shows the diagram beside the source's text, whichever editor group has the focus. */
  async show(source: Uri): Promise<void> {
    // "Beside" means beside the group that has the focus, so the text gets the focus first.
    const text = await reveal(source);
    if (this.panel) {
      this.panel.reveal(this.panel.viewColumn === text.viewColumn ? ViewColumn.Beside : undefined, true);
      await this.refresh();
    } else {
      const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
      this.adopt(window.createWebviewPanel(PANEL, titleFor(source), place, { retainContextWhenHidden: true }));
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Takes over a new or a restored panel. There is only ever one. */
  private adopt(panel: WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    this.size = undefined;
    const folder = Uri.joinPath(this.extension, "page");
    panel.onDidDispose(() => (this.panel = this.panel === panel ? undefined : this.panel));
    panel.onDidChangeViewState(() => this.refresh());
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    panel.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    panel.webview.html = html(panel.webview, folder);
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "reveal") {
      const place = this.places[message.place];
      if (place) {
        await reveal(Uri.parse(place.uri), { selection: toRange(place.range) });
      }
    } else if (message.kind === "export") {
      await commands.executeCommand("cqm.exportDiagram");
    } else if (message.kind === "view") {
      this.chosenView = message.view;
      await this.refresh();
    } else if (message.width > 0 && message.height > 0) {
      this.size = { width: message.width, height: message.height };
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
      while (this.isStale && this.size && this.panel?.visible) {
        this.isStale = false;
        await this.post(await this.draw());
      }
    } finally {
      this.isDrawing = false;
    }
  }

  private async draw(): Promise<ToPage> {
    try {
      const source = this.sources.current();
      if (this.panel) {
        this.panel.title = titleFor(source);
      }
      const request = { ...this.view, window: this.size, format: "preview" } as const;
      const { view, views, content, places, subject } = await this.server.request("diagram", source, request);
      this.places = places;
      this.subject = subject ?? this.subject;
      return { kind: "picture", state: { source: source.toString(), view, subject }, views, svg: content };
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

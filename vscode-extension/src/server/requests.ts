// cqm's own requests. The server's ModellingService, DiagramService and StatementService define them.
import type { Location, Position, TextEdit, WorkspaceEdit } from "vscode-languageclient";

export interface Diagram {
  readonly view: string;
  /** Those that the file has. */
  readonly views: readonly string[];
  readonly content: string;
  /** What the SVG's `data-place` attributes count. */
  readonly places: readonly Location[];
  /** In the data view, the table or query that is shown. */
  readonly subject?: string;
}

/** What a diagram shows. The data view shows the table or query at `cursor`, or else `subject`. */
export interface DiagramChoice {
  readonly view: string;
  readonly subject?: string | undefined;
  readonly cursor?: { readonly textDocument: { readonly uri: string }; readonly position: Position } | undefined;
  /** The size in pixels that the diagram should fill. */
  readonly window?: { readonly width: number; readonly height: number } | undefined;
}

export interface TableSource {
  readonly name: string;
  readonly fields: readonly Field[];
}

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly canBeKey: boolean;
}

export interface Order {
  readonly field: string;
  readonly descending: boolean;
}

export interface Answers {
  readonly source: string;
  readonly lookUp: readonly string[];
  readonly order: readonly Order[];
  readonly returned: readonly string[];
}

/** Each also takes the document. */
export interface Requests {
  diagram: { params: DiagramChoice & { format: "svg" | "preview" | "mermaid" }; result: Diagram };
  schema: { params: object; result: string };
  statements: { params: { name: string }; result: string };
  tableSources: { params: object; result: TableSource[] };
  checkTable: { params: { answers: Answers }; result: boolean };
  newTable: { params: { answers: Answers }; result: TextEdit[] | WorkspaceEdit };
}

// cqm's own requests. The server's ModellingService defines them.
import type { Location, TextEdit } from "vscode-languageclient";

export interface Diagram {
  readonly view: string;
  /** Those that the file has. */
  readonly views: readonly string[];
  readonly content: string;
  /** What the SVG's `data-place` attributes count. */
  readonly places: readonly Location[];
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
  diagram: { params: { view: string; format: "svg" | "preview" | "mermaid" }; result: Diagram };
  schema: { params: object; result: string };
  tableSources: { params: object; result: TableSource[] };
  newTable: { params: { answers: Answers }; result: TextEdit[] };
}

import { type Uri, window } from "vscode";
import type { LanguageServer } from "../server/languageServer";
import type { DiagramChoice } from "../server/requests";
import { saveBeside } from "./save";

const FORMATS = [
  { label: "SVG", description: "A picture that follows the reader's light or dark theme", format: "svg", ends: "svg" },
  { label: "Mermaid", description: "Text for Markdown pages", format: "mermaid", ends: "mmd" },
] as const;

/** Saves the view that the preview shows, or would show. */
export async function exportDiagram(server: LanguageServer, source: Uri, choice: DiagramChoice): Promise<void> {
  const chosen = await window.showQuickPick(FORMATS, { placeHolder: "Export the diagram as" });
  if (chosen) {
    const diagram = await server.request("diagram", source, { ...choice, format: chosen.format });
    const subject = diagram.subject?.replace(/^.*\./, "").replaceAll(/\W/g, "_");
    await saveBeside(source, `${subject ? `.${subject}` : ""}.${diagram.view}.${chosen.ends}`, diagram.content);
  }
}

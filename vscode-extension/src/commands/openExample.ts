import { Uri, window, workspace } from "vscode";

/** As an untitled document, so that trying things changes no file. */
export async function openExample(extension: Uri): Promise<void> {
  const bytes = await workspace.fs.readFile(Uri.joinPath(extension, "example.cqm"));
  const content = new TextDecoder().decode(bytes);
  await window.showTextDocument(await workspace.openTextDocument({ language: "cqm", content }));
}

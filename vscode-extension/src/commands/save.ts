import { homedir } from "node:os";
import { posix } from "node:path";
import { Uri, window, workspace } from "vscode";

/** Asks where to save the text, and suggests the source's name with `suffix` in place of its extension. */
export async function saveBeside(source: Uri, suffix: string, text: string): Promise<void> {
  // An untitled document has no folder, and no name that is worth keeping.
  const defaultUri =
    source.scheme === "file"
      ? Uri.joinPath(source, "..", posix.parse(source.path).name + suffix)
      : Uri.joinPath(workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir()), `model${suffix}`);
  const extension = posix.extname(defaultUri.path).slice(1);
  const target = await window.showSaveDialog({ defaultUri, filters: { [extension.toUpperCase()]: [extension] } });
  if (target) {
    await workspace.fs.writeFile(target, Buffer.from(text));
    window.setStatusBarMessage(`Saved ${posix.basename(target.path)}`, 5000);
  }
}

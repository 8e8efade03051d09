import { posix } from "node:path";
import { type Uri, window, workspace } from "vscode";

/** Asks where to save the text, and suggests the source's name with `suffix` in place of its extension. */
export async function saveBeside(source: Uri, suffix: string, text: string): Promise<void> {
  const { dir, name } = posix.parse(source.path);
  const defaultUri = source.scheme === "file" ? source.with({ path: posix.join(dir, name + suffix) }) : undefined;
  const extension = posix.extname(name + suffix).slice(1);
  const target = await window.showSaveDialog({ defaultUri, filters: { [extension.toUpperCase()]: [extension] } });
  if (target) {
    await workspace.fs.writeFile(target, Buffer.from(text));
    window.setStatusBarMessage(`Saved ${posix.basename(target.path)}`, 5000);
  }
}

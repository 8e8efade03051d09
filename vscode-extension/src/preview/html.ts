import { randomUUID } from "node:crypto";
import { Uri, type Webview } from "vscode";

/** The preview's page. It holds no text of the user's, and may load only its own script and style sheet. */
export function html(webview: Webview, folder: Uri): string {
  const nonce = randomUUID();
  const address = (name: string) => webview.asWebviewUri(Uri.joinPath(folder, name)).toString();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${address("page.css")}">
  </head>
  <body>
    <header>
      <nav id="views" aria-label="View"></nav>
      <div>
        <input id="search" type="search" placeholder="Search" aria-label="Search the diagram">
        <span id="matches" role="status"></span>
        <button id="out" title="Zoom out" aria-label="Zoom out">−</button>
        <button id="zoom" title="Actual size">100%</button>
        <button id="in" title="Zoom in" aria-label="Zoom in">+</button>
        <button id="fit" title="Fit the whole diagram">Fit</button>
        <button id="export" title="Save as SVG or Mermaid">Export</button>
      </div>
    </header>
    <main id="canvas" tabindex="0"></main>
    <p id="failure" role="status" hidden></p>
    <script nonce="${nonce}" src="${address("page.js")}"></script>
  </body>
</html>`;
}

// Gives each editor test a VS Code window of its own.
import { startBrowser } from "./browser";
import { type CodeServerOptions, startCodeServer } from "./codeServer";
import type { Sandbox } from "./sandbox";
import { PATIENCE_MS } from "./waiting";
import { Workbench } from "./workbench";

// Node runs exit handlers, which stop code-server, on a signal only when it is handled.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => process.exit(1));
}

/** Runs `steps` in a fresh VS Code on the sandbox's workspace. A failure prints the log, and leaves a picture in target/screenshots. */
export async function inVsCode(
  sandbox: Sandbox,
  options: CodeServerOptions,
  steps: (editor: Workbench) => Promise<void>,
): Promise<void> {
  const browser = await startBrowser();
  sandbox.test.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(PATIENCE_MS);

  const server = await startCodeServer(sandbox.folder, options);
  const editor = new Workbench(page, sandbox.workspace, server.userData);
  try {
    await page.goto(`${server.url}?folder=${encodeURIComponent(sandbox.workspace)}`);
    await steps(editor);
  } catch (error) {
    await editor.screenshot(`failed ${sandbox.test.name}`);
    sandbox.test.diagnostic(`The extension's log:\n${editor.log()}`);
    throw error;
  } finally {
    await server.stop();
  }
}

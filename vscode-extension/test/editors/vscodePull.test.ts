// Tests the Pull Schema command in real VS Code.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Sandbox } from "./harness/sandbox";
import { inVsCode } from "./harness/vscode";

describe("pulling a schema in VS Code", () => {
  it("calls the node that the user names, and says why that failed", async (test) => {
    let calls = 0;
    const node = createServer((socket) => {
      calls++;
      socket.destroy();
    });
    await once(node.listen(0, "127.0.0.1"), "listening");
    test.after(() => node.close());
    const { port } = node.address() as AddressInfo;

    const sandbox = new Sandbox(test, "harbour");
    await inVsCode(sandbox, {}, async (editor) => {
      await editor.open("berths.cql");
      await editor.expectErrorSquiggle();
      await editor.command("cqm: Pull Schema from Cluster");
      await editor.enter("Host of a node", "127.0.0.1");
      await editor.enter("Its port", String(port));
      await editor.enter("Its data centre", "");
      await editor.enter("Keyspaces", "shop, temporal");
      await editor.enter("User", "reader");
      await editor.pick("How is the connection secured?", "No TLS");
      await editor.acceptSave(/cluster\.cql$/);
      await editor.enter(`Password of reader at 127.0.0.1:${port}`, "correct horse");

      const failure = await editor.notification(new RegExp(`cannot pull from 127\\.0\\.0\\.1:${port}: \\w`));
      assert.doesNotMatch(await failure.innerText(), /--/);
      assert.ok(calls > 0);
      assert.ok(!existsSync(join(sandbox.workspace, "cluster.cql")));
    });
  });
});

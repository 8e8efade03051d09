// Lays the extension out in target/extension, with the server's jar, and packs it as target/cqm.vsix.
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const folder = "target/extension";
const copies = {
  "package.json": "package.json",
  "README.md": "README.md",
  ".vscodeignore": ".vscodeignore",
  syntaxes: "syntaxes",
  media: "media",
  "cqm.schema.json": "../server/core/src/main/resources/cqm/cqm.schema.json",
  server: "../server/src/main/jvm",
  "server/cqm.jar": "../server/target/cqm.jar",
};

await rm(folder, { recursive: true, force: true });
await build({
  entryPoints: ["src/extension.ts"],
  outdir: folder,
  bundle: true,
  minify: true,
  sourcemap: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
await build({
  entryPoints: ["src/preview/page/page.ts", "src/preview/page/page.css"],
  outdir: join(folder, "page"),
  bundle: true,
  minify: true,
});
for (const [to, from] of Object.entries(copies)) {
  await cp(from, join(folder, to), { recursive: true });
}
await createVSIX({
  cwd: folder,
  packagePath: "target/cqm.vsix",
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});

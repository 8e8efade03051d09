// Compiles and runs test/SUITE/*.test.ts. Usage: test.mjs SUITE [START-OF-FILE-NAME]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const [suite = "unit", prefix = ""] = process.argv.slice(2);
const names = readdirSync(`test/${suite}`).filter((name) => name.startsWith(prefix) && name.endsWith(".test.ts"));
if (names.length === 0) {
  throw new Error(`No test file matches test/${suite}/${prefix}*.test.ts`);
}

const outdir = `target/test/${suite}`;
await build({
  entryPoints: names.map((name) => `test/${suite}/${name}`),
  outdir,
  bundle: true,
  packages: "external",
  platform: "node",
  sourcemap: "inline",
});

// One file at a time: an editor takes a small machine for itself.
const options = ["--enable-source-maps", "--test", "--test-concurrency=1", "--test-reporter=spec"];
const files = names.map((name) => `${outdir}/${name.replace(/ts$/, "js")}`);
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1;

// Tests the language server in real Neovim.
import { describe, it } from "node:test";
import { inNeovim } from "./harness/neovim";
import { Sandbox } from "./harness/sandbox";

describe("Neovim", () => {
  it("gets a diagnostic, a hover and the quick fix", (test) => {
    inNeovim(new Sandbox(test, "harbour"), "berths.cql", "quick_fix.lua");
  });
});

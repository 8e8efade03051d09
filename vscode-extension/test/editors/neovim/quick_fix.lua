-- The query's line has an emoji before it, so bytes, code points and UTF-16 units all differ there.
return function(editor)
  editor.wait_for("a diagnostic", function()
    return #vim.diagnostic.get(0) > 0
  end)
  local finding = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1]
  assert(finding and vim.startswith(finding.message, "Query lacks partition key"), vim.inspect(vim.diagnostic.get(0)))
  assert(finding.source == "cqm" and finding.code == "query-lacks-partition-key", vim.inspect(finding))

  vim.fn.search([[SELECT \zspier]])
  local hover = editor.ask("textDocument/hover", vim.lsp.util.make_position_params(0, "utf-16"))
  assert(hover.contents.value:lower():find("partition key 2 of 2", 1, true), hover.contents.value)

  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  local params = vim.lsp.util.make_range_params(0, "utf-16")
  params.context = { diagnostics = vim.lsp.diagnostic.get_line_diagnostics(0) }
  local fix = editor.ask("textDocument/codeAction", params)[1]
  assert(fix and fix.title:find("berths_by_boat"), vim.inspect(fix))
  vim.lsp.util.apply_workspace_edit(fix.edit, "utf-16")

  local text = editor.text()
  assert(text:find("CREATE TABLE berths_by_boat (", 1, true), text)
  assert(text:find("/* 🚢 é */", 1, true), text)
  assert(text:find("SELECT pier FROM berths_by_boat WHERE boat = ?; -- ⚓", 1, true), text)
  editor.wait_for("the error go", function()
    return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == 0
  end)
end

-- Attaches the server to the open buffer and calls the function that $CQM_SCRIPT returns. Works from Neovim 0.7 on.
local patience = tonumber(vim.env.CQM_PATIENCE_MS)
local editor = {}

function editor.text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

function editor.wait_for(what, condition)
  local met = vim.wait(patience, condition, 50)
  assert(met, "Never saw " .. what .. ". Diagnostics: " .. vim.inspect(vim.diagnostic.get(0)))
end

function editor.ask(method, params)
  local answers = assert(vim.lsp.buf_request_sync(0, method, params, patience))
  local answer = answers[editor.client]
  return assert(answer.result, method .. " answered " .. vim.inspect(answer))
end

local function run()
  local server = vim.env.CQM_SERVER .. "/"
  local options = "@" .. server
  local java = vim.env.JAVA_HOME and vim.env.JAVA_HOME .. "/bin/java" or "java"
  vim.bo.filetype = vim.fn.expand("%:e")
  local start = vim.lsp.start or vim.lsp.start_client
  editor.client = start({
    name = "cqm",
    cmd = { java, options .. "common.options", options .. "lsp.options", "-jar", server .. "cqm.jar", "lsp" },
    root_dir = vim.fn.getcwd(),
  })
  vim.lsp.buf_attach_client(0, editor.client)
  dofile(vim.env.CQM_SCRIPT)(editor)
end

local passed, failure = xpcall(run, debug.traceback)
if not passed then
  io.stderr:write(failure, "\n")
end
vim.cmd(passed and "qall!" or "cquit 1")

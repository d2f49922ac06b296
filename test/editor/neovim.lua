-- Opens the paper, waits for the finding, applies its preferred fix, saves, and prints the copied XML.
local function wait_for(what, condition)
  assert(vim.wait(90000, condition, 20), "Waited in vain for " .. what)
end

local function gap()
  return vim.iter(vim.diagnostic.get(0)):find(function(diagnostic)
    return diagnostic.source == "ccs-lens" and diagnostic.code == "missing-ccs"
  end)
end

local function act(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.title:find(title)
    end,
  })
end

vim.cmd.edit(arg[1])
wait_for("the finding", gap)
vim.api.nvim_win_set_cursor(0, { gap().lnum + 1, gap().col })
act("^Insert the recommended")
wait_for("the finding to go", function()
  return vim.bo.modified and not gap()
end)
vim.cmd.write()

vim.fn.search("ccsdesc")
act("^Copy the XML")
wait_for("the XML", function()
  return vim.fn.getreg('"') ~= ""
end)
io.stdout:write(vim.fn.getreg('"'))

---What a pack, a key or a release that cannot be used is refused with.
---@class Idlewright.PackError
---@field code "format"|"schema"|"missing"|"changed"|"unknown-key"|"unknown-release"|"variant"
---@field file string? The file at fault, if any.
---@field message string

local PACK_ERROR = { __tostring = function(self) return self.message end }

local function newError(code, message, file)
  return setmetatable({ code = code, file = file, message = file and file .. ": " .. message or message }, PACK_ERROR)
end

local function refuse(code, message, file)
  error(newError(code, message, file))
end

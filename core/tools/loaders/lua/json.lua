-- A table cannot hold nil, and a blank cell must differ from a column that is gone.
local NULL = setmetatable({}, { __tostring = function() return "null" end })
local LIST = {}

local function isList(value) return getmetatable(value) == LIST end
local function isObject(value) return type(value) == "table" and getmetatable(value) == nil end

---Gives nil for a text that is not JSON.
local parseJson
do
  local byte, find, match, sub = string.byte, string.find, string.match, string.sub
  local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
  local WORDS = { ["true"] = true, ["false"] = false, null = NULL }

  local function toUtf8(code)
    if code < 0x80 then return string.char(code) end
    local tail, room = "", 0x40
    while code >= room do
      tail, code, room = string.char(0x80 + code % 0x40) .. tail, math.floor(code / 0x40), room / 2
    end
    return string.char(0x100 - 2 * room + code) .. tail
  end

  local function readEscape(text, at)
    local digits = match(text, "^u(%x%x%x%x)", at)
    if not digits then return assert(ESCAPES[sub(text, at, at)]), at + 1 end
    local code, low = tonumber(digits, 16), match(text, "^\\u([dD][c-fC-F]%x%x)", at + 5)
    if not (low and code >= 0xD800 and code < 0xDC00) then return toUtf8(code), at + 5 end
    return toUtf8(0x10000 + (code - 0xD800) * 0x400 + tonumber(low, 16) - 0xDC00), at + 11
  end

  local function readString(text, at)
    local stop = assert(find(text, '["\\]', at))
    if byte(text, stop) == 34 then return sub(text, at, stop - 1), stop + 1 end
    local parts = {}
    while byte(text, stop) == 92 do
      parts[#parts + 1] = sub(text, at, stop - 1)
      parts[#parts + 1], at = readEscape(text, stop + 1)
      stop = assert(find(text, '["\\]', at))
    end
    return table.concat(parts) .. sub(text, at, stop - 1), stop + 1
  end

  ---The next sign that is no space, and the place after it.
  local function readSign(text, at)
    return match(text, "^[ \t\r\n]*(.?)()", at)
  end

  local function readValue(text, start)
    local sign, at = readSign(text, start)
    if sign == '"' then return readString(text, at) end
    if sign ~= "[" and sign ~= "{" then
      local word, after = match(text, "^([%w.+-]+)()", at - 1)
      if WORDS[word] ~= nil then return WORDS[word], after end
      return assert(find(word, "^-?%d[%d.eE+-]*$") and tonumber(word)), after
    end
    local holder, closer, count = {}, sign == "[" and "]" or "}", 0
    if sign == "[" then setmetatable(holder, LIST) end
    local mark, after = readSign(text, at)
    if mark == closer then return holder, after end
    repeat
      count = count + 1
      ---@type integer|string
      local key = count
      if sign == "{" then
        key, at = readString(text, assert(match(text, '^[ \t\r\n]*"()', at)))
        at = assert(match(text, "^[ \t\r\n]*:()", at))
      end
      holder[key], at = readValue(text, at)
      mark, at = readSign(text, at)
    until mark ~= ","
    assert(mark == closer)
    return holder, at
  end

  function parseJson(text)
    local isRead, value, at = pcall(readValue, text, sub(text, 1, 3) == "\239\187\191" and 4 or 1)
    if isRead and readSign(text, at) == "" then return value end
  end
end

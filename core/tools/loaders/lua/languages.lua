---Those of the known tags that can stand in for the wanted one, closest first: zh-Hant-TW, zh-Hant, zh.
local function listFallbacks(wanted, known)
  local function fold(tag) return tag:lower():gsub("_", "-") .. "-" end
  local tags = {}
  for _, tag in ipairs(known) do
    if fold(wanted):sub(1, #tag + 1) == fold(tag) then tags[#tags + 1] = tag end
  end
  table.sort(tags, function(a, b) return #a > #b end)
  return tags
end

---Writes each text into its row. What none of the languages has stays as it was written.
local function applyLanguages(files, fallbacks)
  local byFile = {}
  for _, tag in ipairs(fallbacks) do
    local language = files["languages/" .. tag]
    if language.isSource then break end
    for address, text in pairs(language.texts) do
      local holder, key, column = address:match("^([^.]*)%.(.-)%.?([^.]*)$")
      local file = holder == "settings" and holder or "tables/" .. holder
      local rows = byFile[file] or {}
      byFile[file], rows[key] = rows, rows[key] or {}
      rows[key][column] = rows[key][column] or text
    end
  end
  for file, texts in pairs(byFile) do
    local rows, sources = listWithCopies(files, file), indexRows(findRows(files, file) or {})
    -- The slots' copies go first: one keeps a text that differs from the table's own.
    for at = #rows, 1, -1 do
      local row, key = rows[at], keyOf(rows[at])
      for column, text in pairs(texts[key] or {}) do
        if type(row[column]) == "string" and row[column] == dig(sources[key], column) then row[column] = text end
      end
    end
  end
end

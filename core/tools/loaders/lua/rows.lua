---The settings are one row. Gives nil if the pack has no such file.
local function findRows(files, name)
  return files[name] and (name == "settings" and { files[name] } or files[name].rows)
end

---One slot's own copies of a file's rows.
local function findCopies(overrides, name)
  local copies = overrides and overrides[name:gsub("^tables/", "")]
  return isList(copies) and copies or {}
end

---A file's rows, and then every slot's copies of them.
local function listWithCopies(files, name)
  local rows = {}
  for at, row in ipairs(findRows(files, name) or {}) do rows[at] = row end
  for _, slot in ipairs(findRows(files, "overrides") or {}) do
    for _, copy in ipairs(findCopies(slot, name)) do rows[#rows + 1] = copy end
  end
  return rows
end

---The rows of overrides go by their slots, and the settings have no key.
local function keyOf(row, file)
  return row[file == "overrides" and "slot" or "key"] or ""
end

local function indexRows(rows, file)
  local byKey = {}
  for _, row in ipairs(rows) do byKey[keyOf(row, file)] = row end
  return byKey
end

local function includes(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

---What is at a path of names in JSON of any shape.
local function dig(json, name, ...)
  if name == nil then return json end
  if isObject(json) then return dig(json[name], ...) end
  return nil
end

---Applies a variant's patch to a pack's parsed files, and gives the variant's key.
local applyPatch
do
  local FORMAT_VERSION = 1

  local function deny(message, ...)
    local facts = { ... }
    local at = 0
    refuse("variant", (message:gsub("%%s", function()
      at = at + 1
      return tostring(facts[at])
    end)))
  end

  local function setFields(row, change, place)
    if not isObject(change.set) then deny("The change to %s sets nothing.", place) end
    for name, value in pairs(change.set) do row[name] = value end
  end

  local function findRow(byKey, key, file)
    local row = byKey[key]
    return row and keyOf(row, file) == key and row or deny('The patch names "%s", and %s has no such row.', key, file)
  end

  local function changeRows(parsed, byKey, change)
    local file, key = change.file, tostring(change.key)
    if isList(change.keys) then
      parsed.rows = setmetatable({}, LIST)
      for at, each in ipairs(change.keys) do parsed.rows[at] = findRow(byKey, each, file) end
      return indexRows(parsed.rows, file)
    end
    if not byKey[key] then
      byKey[key] = {}
      parsed.rows[#parsed.rows + 1] = byKey[key]
    end
    setFields(byKey[key], change, file .. ", " .. key)
    findRow(byKey, key, file)
    return byKey
  end

  function applyPatch(files, patch, manifest)
    if dig(patch, "format") ~= "idlewright-variant" then deny("This is not the patch of an Idlewright variant.") end
    if patch.formatVersion ~= FORMAT_VERSION then
      deny("The patch has format %s, and this code reads format %s.", patch.formatVersion, FORMAT_VERSION)
    end
    if type(patch.variant) ~= "string" or not isList(patch.changes) then deny("The patch is not whole.") end
    if patch.release ~= manifest.release then
      deny('The patch of "%s" is for release %s, and the pack is release %s.', patch.variant, patch.release, manifest.release)
    end
    if (patch.side or NULL) ~= (manifest.side or NULL) then
      deny("The patch of \"%s\" is for another side's pack.", patch.variant)
    end
    local indexes = {}
    for _, change in ipairs(patch.changes) do
      local file = dig(change, "file")
      if file == "settings" then
        setFields(files.settings, change, file)
      elseif isList(dig(files[file], "rows")) then
        indexes[file] = changeRows(files[file], indexes[file] or indexRows(files[file].rows, file), change)
      else
        deny("The patch changes %s, which this pack lacks.", file)
      end
    end
    return patch.variant
  end
end

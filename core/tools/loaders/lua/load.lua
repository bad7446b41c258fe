---@class Idlewright.Table<Row>: { rows: Row[], get: (fun(self, key: string): Row), find: (fun(self, key: string): Row?) }

---@class Idlewright.PackInfo
---@field side "client"|"server"|nil Nil for a whole pack.
---@field language string? The closest that the pack has to the language asked for.
---@field languages string[]
---@field variant string? Nil for the base.
---@field variants string[]

---@class Idlewright.PackOptions
---@field language string? A tag such as zh-Hant-TW. A text falls back to zh-Hant, to zh, and then to the table's own.
---@field variant string? The key of one of the pack's variants.
---@field patch string? In place of variant: the text of a variant's patch, as a remote-config service gives it.
---@field sha256 (fun(bytes: string): string)? The engine's own, in hexadecimal, which is far quicker than Lua's.

local MANIFEST_FILE, PACK_FORMAT_VERSION = "manifest.json", 1

local function isEntry(entry)
  for _, field in ipairs({ "name", "path", "sha256" }) do
    if type(dig(entry, field)) ~= "string" then return false end
  end
  return not (entry.path:find("[\\:]") or ("/" .. entry.path .. "/"):find("/[./]"))
end

local function parseManifest(text, hash)
  local manifest = parseJson(text) or refuse("format", "This is not JSON. It may have been cut short.", MANIFEST_FILE)
  if dig(manifest, "format") ~= "idlewright-pack" then
    refuse("format", "This is not the manifest of an Idlewright pack.", MANIFEST_FILE)
  end
  if manifest.formatVersion ~= PACK_FORMAT_VERSION then
    local found = tostring(manifest.formatVersion)
    refuse("format", "The pack has format " .. found .. ", and this code reads format " .. PACK_FORMAT_VERSION .. ".", MANIFEST_FILE)
  end
  manifest.extras = manifest.extras or setmetatable({}, LIST)
  local isWhole, content = isList(manifest.files) and isList(manifest.extras) and type(manifest.release) == "string", ""
  for _, entry in ipairs(isWhole and manifest.extras or {}) do isWhole = isWhole and isEntry(entry) end
  for _, entry in ipairs(isWhole and manifest.files or {}) do
    isWhole = isWhole and isEntry(entry)
    local name = isWhole and entry.name
    if name and not (name == "schema" or name == "migrations" or name:find("^loaders/") or name:find("^vectors/")) then
      content = content .. entry.sha256 .. "  " .. name .. "\n"
    end
  end
  -- One side's pack has the release of the whole, so its own list of files has another hash.
  if isWhole and manifest.side and hash(manifest.release .. content) == manifest.listing then return manifest end
  if isWhole and not manifest.side and hash(content) == manifest.release then return manifest end
  refuse("changed", "The list of files is not as it was exported.", MANIFEST_FILE)
end

-- It is not called through pcall, across which a reader could not yield in Lua 5.1.
local function readText(read, path)
  local text, reason = read(path)
  if type(text) == "string" then return text end
  return nil, newError("missing", "This file cannot be read (" .. tostring(reason or "the reader must give a string") .. ").", path)
end

local function readManifestText(read)
  local text, failure = readText(read, MANIFEST_FILE)
  return text or error(failure)
end

local function listUnder(manifest, folder)
  local names = {}
  for _, entry in ipairs(manifest.extras) do names[#names + 1] = entry.name:match("^" .. folder .. "/(.+)") end
  return names
end

---Gives the files parsed, by name, or else nil and an error.
local function readFiles(read, manifest, hash, picked)
  local entries, files = {}, {}
  for _, entry in ipairs(manifest.files) do
    local isSpare = entry.name:find("^loaders/") or (entry.name == "schema" and manifest.schema == SCHEMA)
    if not isSpare then entries[#entries + 1] = entry end
  end
  for _, entry in ipairs(manifest.extras) do entries[#entries + 1] = picked[entry.name] and entry end
  for _, entry in ipairs(entries) do
    local text, failure = readText(read, entry.path)
    if not text then return nil, failure end
    if hash(text) ~= entry.sha256 then
      return nil, newError("changed", "This file was edited or cut short, or its line ends were converted.", entry.path)
    end
    files[entry.name] = parseJson(text)
  end
  return files
end

local function openPack(read, manifest, hash, options)
  local info = { side = manifest.side, languages = listUnder(manifest, "languages"), variants = listUnder(manifest, "variants") }
  local variant, given = options.variant ~= "" and options.variant, options.patch ~= "" and options.patch
  if variant and given then refuse("variant", "Give a variant or a patch, not both.") end
  if variant and not includes(info.variants, variant) then
    refuse("variant", 'This pack has no variant "' .. tostring(variant) .. '".')
  end
  local fallbacks, picked = listFallbacks(options.language or "", info.languages), {}
  for _, tag in ipairs(fallbacks) do picked["languages/" .. tag] = true end
  if variant then picked["variants/" .. variant] = true end
  local files, failure = readFiles(read, manifest, hash, picked)
  if not files then return nil, failure end

  local patch = variant and files["variants/" .. variant]
  if given then patch = parseJson(given) or refuse("variant", "The patch is not JSON. It may have been cut short.") end
  if patch then info.variant = applyPatch(files, patch, manifest) end
  -- A patch that comes as text has no hash to vouch for it.
  if given or manifest.schema ~= SCHEMA then requireFit(files, manifest.schema == SCHEMA and "variant" or "schema") end
  applyLanguages(files, fallbacks)
  info.language = fallbacks[1]
  return linkTables({ release = manifest.release, files = files, info = info })
end

local loader = { SCHEMA = SCHEMA }

---Reads a pack and checks its format, every hash, and that it has what these types promise. Raises an Idlewright.PackError.
---@param read fun(path: string): string?, string? Gives a file's bytes, or nil and the reason. It may yield.
---@param options Idlewright.PackOptions?
---@return Idlewright.Pack
function loader.loadPack(read, options)
  options = options or {}
  local function hash(bytes) return (options.sha256 or sha256)(bytes):lower() end
  local text = readManifestText(read)
  while true do
    local pack, failure = openPack(read, parseManifest(text, hash), hash, options)
    if pack then return pack end
    -- An export may have replaced the pack meanwhile.
    local earlier = text
    text = readManifestText(read)
    if text == earlier then error(failure) end
  end
end

---@param folder string
---@param options Idlewright.PackOptions?
---@return Idlewright.Pack
function loader.loadFolder(folder, options)
  return loader.loadPack(function(path)
    local file, reason = io.open(folder .. "/" .. path, "rb")
    if not file then return nil, reason end
    local text, failure = file:read("*a")
    file:close()
    return text, failure
  end, options)
end

return loader

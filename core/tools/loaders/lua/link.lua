---Turns keys into rows and expression trees into functions.
local linkTables
do
  local function requireRows(files, name)
    return findRows(files, name) or refuse("missing", "The manifest does not list this file.", name)
  end

  local function createTable(name, rows)
    local byKey = indexRows(rows)
    return {
      rows = rows,
      find = function(_, key) return byKey[key] end,
      get = function(_, key) return byKey[key] or refuse("unknown-key", name .. ' has no row "' .. tostring(key) .. '".') end,
    }
  end

  local function readCell(cell, kind, target)
    if cell == NULL or cell == nil then return nil end
    if kind == "rule" then return (compileRule(cell)) end
    if type(cell) == "table" then
      local copy = {}
      for at, item in pairs(cell) do copy[at] = readCell(item, kind, target) end
      return copy
    end
    -- From Lua 5.3 on a whole price would be an integer, whose products wrap around.
    if kind == "number" then return cell + 0.0 end
    return target and target:get(cell) or cell
  end

  local function listSteps(stored, release)
    local steps, later = requireRows(stored.files, "migrations"), {}
    if release == stored.release then return later end
    for at = #steps, 1, -1 do
      table.insert(later, 1, steps[at])
      if steps[at].from == release then return later end
    end
    refuse("unknown-release", "This pack was not exported against release " .. tostring(release) .. ", or any that followed it.")
  end

  local function migrateSlotId(stored, release, id)
    local restarts = false
    for _, step in ipairs(listSteps(stored, release)) do
      restarts = restarts or includes(step.restarts, id)
      for _, pair in ipairs(step.ids) do
        if pair[1] == id then id = pair[2] break end
      end
    end
    return id, restarts
  end

  local function migrateKey(stored, release, holder, key)
    for _, step in ipairs(listSteps(stored, release)) do
      for _, rename in ipairs(step.renames) do
        if rename[1] == holder and rename[2] == key then key = rename[3] break end
      end
    end
    return key
  end

  local function checkRules(stored)
    if stored.info.variant then
      refuse("variant", "The test vectors are the base's. Load the pack with no variant to check them.")
    end
    local wrong = {}
    for _, vector in ipairs(requireRows(stored.files, "vectors/rules")) do
      local file = vector.table == "settings" and vector.table or "tables/" .. vector.table
      local _, run = compileRule(indexRows(requireRows(stored.files, file))[vector.row][vector.column])
      local isClose = math.abs(run(vector.inputs) - vector.value) <= 1e-9 * math.abs(vector.value)
      if not isClose then wrong[#wrong + 1] = vector.key end
    end
    return wrong
  end

  function linkTables(stored, overrides)
    local tables, sources = {}, {}
    for _, shape in ipairs(FILES) do
      local copies, rows = indexRows(findCopies(overrides, shape.name)), {}
      for at, row in ipairs(requireRows(stored.files, shape.name)) do
        local source = copies[keyOf(row)] or row
        rows[at] = { key = source.key, formerKeys = readCell(source.formerKeys) }
        sources[rows[at]] = source
      end
      tables[shape.name] = createTable(shape.name, rows)
    end
    local pack = { release = stored.release, packInfo = stored.info }
    for _, shape in ipairs(FILES) do
      local rows = tables[shape.name].rows
      for _, field in ipairs(shape.fields) do
        local name, target = field.name, tables[field.target]
        for _, row in ipairs(rows) do row[name] = readCell(sources[row][name], field.type, target) end
      end
      pack[shape.member] = shape.name == "settings" and rows[1] or tables[shape.name]
    end

    local slots, byId, views = tables["tables/slots"], {}, {}
    for _, slot in ipairs(slots and slots.rows or {}) do byId[slot.id] = slot end
    function pack.slotById(_, id) return byId[id] end
    function pack.migrateSlotId(_, release, id) return migrateSlotId(stored, release, id) end
    function pack.migrateKey(_, release, holder, key) return migrateKey(stored, release, holder, key) end
    function pack.checkRules() return checkRules(stored) end
    function pack.inSlot(_, slot)
      if slots then slots:get(slot) end
      local own = indexRows(requireRows(stored.files, "overrides"), "overrides")[slot]
      if own == overrides then return pack end
      views[slot] = views[slot] or linkTables(stored, own)
      return views[slot]
    end
    return pack
  end
end

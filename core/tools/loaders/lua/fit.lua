---Holds a pack's values against what this loader was made for. Whatever else the pack has is no concern of it.
local requireFit
do
  local function judgeValue(field, value, depth, keys)
    local kind = field.type
    if kind == "json" then return nil end
    if depth > 0 then
      if not isList(value) then return "is not a list" end
      for _, item in ipairs(value) do
        local reason = judgeValue(field, item, depth - 1, keys)
        if reason then return reason end
      end
    elseif kind == "number" then
      if type(value) ~= "number" then return "is not a number" end
    elseif kind == "integer" then
      if type(value) ~= "number" or value % 1 ~= 0 or math.abs(value) >= 9e18 then return "is not a whole number" end
    elseif kind == "boolean" then
      if type(value) ~= "boolean" then return "is not true or false" end
    elseif kind == "rule" then
      local inputs = dig(value, "inputs")
      if not isList(inputs) or table.concat(inputs, ",") ~= table.concat(field.inputs, ",") then
        return "is not the same kind of rule"
      end
    elseif type(value) ~= "string" then
      return "is not text"
    elseif field.choices and not includes(field.choices, value) then
      return 'has the new choice "' .. value .. '"'
    elseif keys and not keys[value] then
      return "is not a key of " .. field.target
    end
  end

  local function readTarget(schema, file, column)
    local row = dig(schema, "properties", file)
    if file ~= "settings" then row = dig(row, "properties", "rows", "items") end
    if dig(row, "$ref") then row = dig(schema, "definitions", row["$ref"]:match("[^/]*$")) end
    return (dig(row, "properties", column, "description") or ""):match("Holds keys of ([^ ]+)%.$")
  end

  local function judgeColumn(files, file, field, rows)
    local target = field.target
    -- Two tables may have the same keys, so only the schema shows that a reference has moved.
    local moved = target and readTarget(files.schema, file, field.name)
    if moved and moved ~= target then return "refers to " .. moved .. ", and no longer to " .. target end
    local keys = target and indexRows(findRows(files, target) or {})
    for _, row in ipairs(rows) do
      local value, reason = row[field.name], nil
      if value == nil then return "is gone" end
      if value ~= NULL then
        reason = judgeValue(field, value, field.depth or 0, keys)
      elseif not field.isNullable then
        reason = "is blank"
      end
      if reason then return row.key and reason .. ' in row "' .. row.key .. '"' or reason end
    end
  end

  function requireFit(files, code)
    local reasons, first = {}, nil
    for _, shape in ipairs(FILES) do
      local rows = listWithCopies(files, shape.name)
      if not files[shape.name] then reasons[#reasons + 1] = shape.name .. " is gone" end
      for _, field in ipairs(files[shape.name] and shape.fields or {}) do
        local reason = judgeColumn(files, shape.name, field, rows)
        if reason then reasons[#reasons + 1] = shape.name .. "." .. field.name .. " " .. reason end
      end
      first = first or reasons[1] and shape.name
    end
    if first then refuse(code, "This loader cannot read the pack: " .. table.concat(reasons, "; ") .. ".", first) end
  end
end

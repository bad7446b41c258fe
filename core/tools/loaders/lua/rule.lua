---Turns a rule's tree into a function of its inputs. Where it has no answer it gives NaN or infinity.
local compileRule
do
  local abs, NAN = math.abs, 0 / 0

  -- From Lua 5.3 on a whole number would be an integer, whose products wrap around.
  local function floor(value) return math.floor(value) + 0.0 end
  local function ceil(value) return math.ceil(value) + 0.0 end
  local function count(isSo) return isSo and 1.0 or 0.0 end
  local function isTrue(value) return value ~= 0 and value == value end
  local function isFinite(value) return value - value == 0 end
  local function isWhole(value) return isFinite(value) and floor(value) == value end
  local function sign(value) return value > 0 and 1.0 or value < 0 and -1.0 or value end
  local function halfUp(value) return floor(value) + count(value - floor(value) >= 0.5) end
  local function least(a, b) return (a ~= a or a < b) and a or b end
  local function most(a, b) return (a ~= a or a > b) and a or b end

  local function isEqual(a, b)
    return a == b or (not (isWhole(a) and isWhole(b)) and abs(a - b) <= 1e-15 * abs(a))
  end

  local function splitDecimal(value)
    local mantissa, exponent = string.format("%.14e", value):match("^(.*)e(.*)$")
    return mantissa, tonumber(exponent)
  end

  ---Moves the decimal point, keeping 15 digits, so that float noise cannot tip a rounding.
  local function shiftDecimal(value, places)
    if not isFinite(value) then return NAN end
    local mantissa, exponent = splitDecimal(value)
    return tonumber(string.format("%se%d", mantissa, exponent + places))
  end

  local function roundWith(toWhole, value, digits)
    if digits ~= digits then return NAN end
    local places = math.max(-400, math.min(400, digits < 0 and ceil(digits) or floor(digits)))
    if not isFinite(value) or (places >= 0 and isWhole(value)) then return value end
    local shifted = shiftDecimal(abs(value), places)
    return shifted >= 1e15 and value or sign(value) * shiftDecimal(toWhole(shifted), -places) + 0
  end

  local function roundToStep(toWhole, value, step)
    if isWhole(value / step) then return value end
    local rounded = toWhole(shiftDecimal(value / step, 0)) * step
    return isWhole(rounded) and rounded + 0 or shiftDecimal(rounded, 0)
  end

  local function bulkCost(first, growth, owned, bought)
    return growth == 1 and first * bought or first * growth ^ owned * (growth ^ bought - 1) / (growth - 1)
  end

  local function maxAffordable(first, growth, owned, coins)
    if not (first > 0 and growth > 0) then return NAN end
    if coins <= 0 then return 0.0 end
    local estimate = floor(growth == 1 and coins / first
      or math.log(coins * (growth - 1) / (first * growth ^ owned) + 1) / math.log(growth))
    local function canAfford(bought) return bulkCost(first, growth, owned, bought) <= coins * (1 + 1e-14) end
    return canAfford(estimate + 1) and estimate + 1 or canAfford(estimate) and estimate or estimate - 1
  end

  local function fold(join, start)
    return function(...)
      local result = start
      for _, value in ipairs({ ... }) do result = join(result, value) end
      return result
    end
  end

  local OPERATIONS = {
    ["+"] = function(a, b) return a + b end,
    ["-"] = function(a, b) return a - b end,
    ["*"] = function(a, b) return a * b end,
    ["/"] = function(a, b) return a / b end,
    ["^"] = function(a, b) return a ^ b end,
    ["="] = function(a, b) return count(isEqual(a, b)) end,
    ["<>"] = function(a, b) return count(not isEqual(a, b)) end,
    ["<"] = function(a, b) return count(a < b and not isEqual(a, b)) end,
    ["<="] = function(a, b) return count(a < b or isEqual(a, b)) end,
    [">"] = function(a, b) return count(a > b and not isEqual(a, b)) end,
    [">="] = function(a, b) return count(a > b or isEqual(a, b)) end,
    ["and"] = fold(function(a, b) return count(isTrue(a) and isTrue(b)) end, 1.0),
    ["or"] = fold(function(a, b) return count(isTrue(a) or isTrue(b)) end, 0.0),
    ["not"] = function(a) return count(not isTrue(a)) end,
    min = fold(least, math.huge),
    max = fold(most, -math.huge),
    abs = abs,
    sign = sign,
    sqrt = math.sqrt,
    exp = math.exp,
    ln = math.log,
    log = function(value, base)
      local power = math.log(value) / math.log(base or 10)
      return (base or 10) ^ halfUp(power) == value and halfUp(power) or power
    end,
    mod = function(a, b) return a - b * floor(a / b) end,
    clamp = function(value, low, high) return least(most(value, low), high) end,
    round = function(value, digits) return roundWith(halfUp, value, digits or 0) end,
    roundUp = function(value, digits) return roundWith(ceil, value, digits or 0) end,
    roundDown = function(value, digits) return roundWith(floor, value, digits or 0) end,
    roundSig = function(value, digits)
      if digits < 1 then return NAN end
      return isFinite(value) and roundWith(halfUp, value, digits - 1 - select(2, splitDecimal(value))) or value
    end,
    floor = function(value, step) return roundToStep(floor, value, step or 1) end,
    ceiling = function(value, step) return roundToStep(ceil, value, step or 1) end,
    mround = function(value, step)
      return roundToStep(function(steps) return sign(steps) * halfUp(abs(steps)) end, value, step)
    end,
    bulkCost = bulkCost,
    maxAffordable = maxAffordable,
  }

  local function compile(node, places)
    if type(node) == "number" then return function() return node + 0.0 end end
    if node.input then
      local at = places[node.input]
      return function(inputs) return (inputs[at] or NAN) + 0.0 end
    end
    local args = {}
    for at, arg in ipairs(node.args) do args[at] = compile(arg, places) end
    local a, b, c = args[1], args[2], args[3]
    if node.op == "if" then
      return function(inputs) return isTrue(a(inputs)) and b(inputs) or c and c(inputs) or NAN end
    end
    local operate = OPERATIONS[node.op] or refuse("format", 'Unknown operation "' .. tostring(node.op) .. '".')
    if b and not c then return function(inputs) return operate(a(inputs), b(inputs)) end end
    local function runFrom(at, inputs)
      if args[at] then return args[at](inputs), runFrom(at + 1, inputs) end
    end
    return function(inputs) return operate(runFrom(1, inputs)) end
  end

  ---The second function takes its inputs as a list.
  function compileRule(rule)
    local places = {}
    for at, input in ipairs(rule.inputs) do places[input] = at end
    local run = compile(rule.expression, places)
    return function(...) return run({ ... }) end, run
  end
end

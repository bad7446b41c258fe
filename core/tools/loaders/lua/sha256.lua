---The SHA-256 of a string, in hexadecimal.
local sha256
do
  local WORD = 2 ^ 32

  local function xorByBytes()
    local of = { [0] = 0 }
    for pair = 1, 0xFFFF do
      local a, b = math.floor(pair / 256), pair % 256
      of[pair] = of[math.floor(a / 2) * 256 + math.floor(b / 2)] * 2 + (a + b) % 2
    end
    return function(a, b, c)
      local sum, worth = 0, 1
      for _ = 1, 4 do
        local x, y, z = a % 256, b % 256, c % 256
        sum, worth = sum + of[of[x * 256 + y] * 256 + z] * worth, worth * 256
        a, b, c = (a - x) / 256, (b - y) / 256, (c - z) / 256
      end
      return sum
    end
  end

  local function chooseXor()
    local bxor = (rawget(_G, "bit") or rawget(_G, "bit32") or {}).bxor
    return bxor and function(a, b, c) return bxor(a, b, c) % WORD end or xorByBytes()
  end

  -- It is text, since the operators are a syntax error before Lua 5.3. A word beside its own copy rotates in one shift.
  local WITH_OPERATORS = [[
    local state, words, constants = ...
    for at = 17, 64 do
      local far, near = words[at - 15], words[at - 2]
      local x, y = far * 0x100000001, near * 0x100000001
      words[at] = words[at - 16] + words[at - 7] + (x >> 7 ~ x >> 18 ~ far >> 3) + (y >> 17 ~ y >> 19 ~ near >> 10) & 0xFFFFFFFF
    end
    local a, b, c, d, e, f, g, h = table.unpack(state)
    for at = 1, 64 do
      local x, y = a * 0x100000001, e * 0x100000001
      local carried = h + (e & f ~ ~e & g) + constants[at] + words[at] + (y >> 6 ~ y >> 11 ~ y >> 25)
      local mixed = (a & b ~ a & c ~ b & c) + (x >> 2 ~ x >> 13 ~ x >> 22)
      a, b, c, d, e, f, g, h = carried + mixed & 0xFFFFFFFF, a, b, c, d + carried & 0xFFFFFFFF, e, f, g
    end
    for at, word in ipairs({ a, b, c, d, e, f, g, h }) do state[at] = state[at] + word & 0xFFFFFFFF end
  ]]
  local compile = rawget(math, "maxinteger") and rawget(_G, "load")
  local mixWithOperators = compile and compile(WITH_OPERATORS)

  local function rotate(word, unit)
    local low = word % unit
    return (word - low) / unit + low * (WORD / unit)
  end

  local STARTS, CONSTANTS, primes, candidate = {}, {}, {}, 2
  while #primes < 64 do
    local isPrime = true
    for _, prime in ipairs(primes) do isPrime = isPrime and candidate % prime ~= 0 end
    if isPrime then
      primes[#primes + 1] = candidate
      STARTS[#primes] = math.floor(math.sqrt(candidate) % 1 * WORD)
      CONSTANTS[#primes] = math.floor(candidate ^ (1 / 3) % 1 * WORD)
    end
    candidate = candidate + 1
  end

  local xor
  local function mixBlock(state, words)
    for at = 17, 64 do
      local far, near = words[at - 15], words[at - 2]
      words[at] = (words[at - 16] + words[at - 7]
        + xor(rotate(far, 2 ^ 7), rotate(far, 2 ^ 18), (far - far % 8) / 8)
        + xor(rotate(near, 2 ^ 17), rotate(near, 2 ^ 19), (near - near % 1024) / 1024)) % WORD
    end
    local a, b, c, d, e, f, g, h = state[1], state[2], state[3], state[4], state[5], state[6], state[7], state[8]
    for at = 1, 64 do
      local choice = (f + g - xor(e, f, 0) + xor(e, g, 0)) / 2
      local majority = (a + b + c - xor(a, b, c)) / 2
      local carried = h + choice + CONSTANTS[at] + words[at] + xor(rotate(e, 2 ^ 6), rotate(e, 2 ^ 11), rotate(e, 2 ^ 25))
      local mixed = majority + xor(rotate(a, 2 ^ 2), rotate(a, 2 ^ 13), rotate(a, 2 ^ 22))
      a, b, c, d, e, f, g, h = (carried + mixed) % WORD, a, b, c, (d + carried) % WORD, e, f, g
    end
    for at, word in ipairs({ a, b, c, d, e, f, g, h }) do state[at] = (state[at] + word) % WORD end
  end

  function sha256(text)
    local mix = mixWithOperators or mixBlock
    xor = xor or mix == mixBlock and chooseXor()
    local padded = text .. "\128" .. string.rep("\0", (55 - #text) % 64 + 8)
    local state, words = {}, {}
    for at = 1, 8 do state[at] = STARTS[at] end
    for start = 1, #padded, 64 do
      for at = 1, 16 do
        local a, b, c, d = string.byte(padded, start + at * 4 - 4, start + at * 4 - 1)
        words[at] = ((a * 256 + b) * 256 + c) * 256 + d
      end
      if start + 63 == #padded then words[15], words[16] = math.floor(#text * 8 / WORD), math.floor(#text * 8 % WORD) end
      mix(state, words, CONSTANTS)
    end
    for at, word in ipairs(state) do state[at] = string.format("%04x%04x", math.floor(word / 0x10000), word % 0x10000) end
    return table.concat(state)
  end
end

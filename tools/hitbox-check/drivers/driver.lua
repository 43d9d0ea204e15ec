-- Calls a Lua function on every case. The files are described in run/sandbox.hpp.
local form, expression, source_path = ...
local output = assert(io.open("results", "w"))
local fields_read = {}

local function read_file(name)
    return assert(io.open(name, "rb")):read("a")
end

local function get_middle(a, b, c)
    return math.max(math.min(a, b), math.min(math.max(a, b), c))
end

-- Unlike print, this does not flush every line.
local function write_line(...)
    for index = 1, select("#", ...) do
        io.write(tostring((select(index, ...))), "\t")
    end
    io.write("\n")
end

-- The globals of PICO-8 and of LÖVE's Lua 5.1.
local predefined = setmetatable({
    abs = math.abs, min = math.min, max = math.max, flr = math.floor, ceil = math.ceil,
    sqrt = math.sqrt, mid = get_middle, unpack = table.unpack, add = table.insert,
    sgn = function(number) return number < 0 and -1 or 1 end,
    print = write_line, printh = write_line, sfx = function() end,
}, {__index = _G})
package.path = source_path:match("^.*/") .. "?.lua;" .. package.path

local statements_by_name = {}
for names, line, code in read_file("statements"):gmatch("([^\0]*)\0(%d+)\0([^\0]*)\0") do
    local statement = {line = tonumber(line), code = code}
    for name in names:gmatch("%S+") do
        statements_by_name[name] = statements_by_name[name] or {}
        table.insert(statements_by_name[name], statement)
    end
end

-- A name's statements run when it is first read.
local globals = setmetatable({}, {__index = function(globals, name)
    local statements = statements_by_name[name] or {}
    statements_by_name[name] = nil
    globals[name] = name == "_G" and globals or predefined[name]
    for _, statement in ipairs(statements) do
        local text = ("\n"):rep(statement.line - 1) .. statement.code
        statement.code = ""
        assert(load(text, "=source", "t", globals))()
    end
    return rawget(globals, name)
end})

local function make_sequence(x, y, w, h)
    return {x, y, w, h}
end

local function make_object(x, y, w, h)
    return {x = x, y = y, w = w, h = h, width = w, height = h, size = w,
            left = x, top = y, right = x + w, bottom = y + h}
end

-- A sequence and an object at once, which records the fields that are read.
local function make_probe(...)
    local object = make_object(...)
    return setmetatable({...}, {
        __index = function(_, key)
            fields_read[key] = type(key) == "string" or nil
            return object[key]
        end,
        __pairs = function()
            fields_read.x, fields_read.w = true, true
            return next, object
        end,
    })
end

local function call_in_form(call, ax, ay, aw, ah, bx, by, bw, bh)
    if form == "squares" then
        return call(ax, ay, aw, bx, by, bw)
    elseif form == "numbers" then
        return call(ax, ay, aw, ah, bx, by, bw, bh)
    end
    local make_box = form == "sequence" and make_sequence or form == "object" and make_object
        or make_probe
    return call(make_box(ax, ay, aw, ah), make_box(bx, by, bw, bh))
end

local error_kind = "E"
local has_succeeded, message = pcall(function()
    assert(load(read_file("source"):gsub("^#", "--"), "=source"))
    if expression == "" then
        return
    end
    local _ = globals[expression:match("^[^.:]+")]
    error_kind = "!"
    local wrapper = "return function(...) return " .. expression .. "(...) end"
    local call = assert(load(wrapper, "=call", "t", globals))()
    local cases = read_file("cases")
    for index = 1, #cases, 8 do
        local result = call_in_form(call, string.unpack("bbbbbbbb", cases, index))
        local text = type(result) == "string" and "a string"
            or type(result) == "table" and "a table" or tostring(result)
        output:write(result and "1" or "0", text, "\n")
    end
end)
if not has_succeeded then
    local text = tostring(message):gsub("^.-source:(%d+):", "line %1:"):gsub("\n", " ")
    output:write(error_kind, text == "not enough memory" and "out of memory" or text, "\n")
end
for field in pairs(fields_read) do
    output:write(".", field, "\n")
end
output:close()

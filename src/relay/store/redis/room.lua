-- The rules of a room, as `store/memory/room.rs` has them. Redis runs a script without
-- interruption, so relays can't race each other.
--
-- The relay puts a table named `limits` before this text. ARGV is an operation, the room's code,
-- and the operation's own arguments. The answer is a list of strings: 'ok' and the results, or
-- one refusal.
--
-- stackwell:room:CODE       a hash of the room's counters, and of each seat's token and counters
-- stackwell:leases:ID       the connected seats, each scored by the time when its lease runs out
-- stackwell:log:ID          the log, a stream in which entry N has the stream ID 0-(N+1)
-- stackwell:opener:ADDRESS  the codes of the rooms that an address has opened
--
-- A code can be used again after its room ends, but an ID is never reused.

local code = ARGV[2]
local room_key = 'stackwell:room:' .. code
local room, now, log_key, leases_key

local function get(field)
    return redis.call('HGET', room_key, field)
end

local function add(field, amount)
    return redis.call('HINCRBY', room_key, field, amount)
end

local function digits(number)
    return string.format('%d', number)
end

local function redis_time()
    local time = redis.call('TIME')
    return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Reads the room into the variables above, and tells whether it exists.
local function load()
    local values = redis.call('HMGET', room_key, 'id', 'length', 'cost', 'now', 'last_said')
    if not values[1] then
        return false
    end
    room = {
        id = values[1],
        length = tonumber(values[2]),
        cost = tonumber(values[3]),
        last_said = tonumber(values[5]),
    }
    -- The room's time stands still if the system's clock is set back.
    now = math.max(redis_time(), tonumber(values[4]))
    log_key = 'stackwell:log:' .. room.id
    leases_key = 'stackwell:leases:' .. room.id
    return true
end

local function is_idle()
    return now - room.last_said >= limits.idle_room
end

local function has_space(payload)
    return room.cost + limits.entry_overhead + #payload <= limits.log_bytes
end

local function append(seat, event, payload)
    room.length = room.length + 1
    room.cost = room.cost + limits.entry_overhead
    if payload then
        room.cost = room.cost + #payload
        event = event .. ' ' .. payload
    end
    redis.call('XADD', log_key, '0-' .. digits(room.length), 'ms', now, 'seat', seat, 'event', event)
    redis.call('HSET', room_key, 'length', room.length, 'cost', room.cost, 'now', now)
end

-- Logs `went` for each seat whose relay has stopped renewing its lease.
local function end_lapsed_leases()
    for _, seat in ipairs(redis.call('ZRANGEBYSCORE', leases_key, '-inf', now)) do
        append(seat, 'went')
        redis.call('ZREM', leases_key, seat)
    end
end

-- Every key expires, so nothing stays behind even if all the relays die.
local function keep_for(span)
    for _, key in ipairs({ room_key, log_key, leases_key }) do
        redis.call('PEXPIRE', key, span)
    end
    local opener_key = get('opener_key')
    local longest = span
    for _, opened in ipairs(redis.call('SMEMBERS', opener_key)) do
        longest = math.max(longest, redis.call('PTTL', 'stackwell:room:' .. opened))
    end
    redis.call('PEXPIRE', opener_key, longest)
end

local function renew_lease(seat)
    redis.call('ZADD', leases_key, now + limits.lease, seat)
    keep_for(limits.lease + limits.empty_room)
end

-- A connection is named by the room's ID, its seat and the index of its `came`. Returns the
-- refusal if that connection may no longer write.
local function fault_in_hold(id, seat, came)
    if not load() or room.id ~= id then
        return 'no-room'
    elseif get('came:' .. seat) ~= came then
        return 'replaced'
    elseif not redis.call('ZSCORE', leases_key, seat) then
        return 'unavailable'
    end
end

-- With no seat given, this makes a new one that has the token.
local function admit(seat, token)
    local came = room.length
    append(seat or get('next_seat'), 'came')
    if not seat then
        seat = digits(add('next_seat', 1) - 1)
        add('seats', 1)
        redis.call('HSET', room_key, 'seat:' .. token, seat, 'token:' .. seat, token, 'said:' .. seat, 0)
    end
    redis.call('HSET', room_key, 'came:' .. seat, came)
    renew_lease(seat)
    return { 'ok', room.id, seat, get('said:' .. seat), digits(came), digits(now) }
end

local operations = {}

function operations.open(tag, id, token, opener)
    if redis.call('EXISTS', room_key) == 1 then
        return { 'taken' }
    end
    local opener_key = 'stackwell:opener:' .. opener
    local open_rooms = 0
    local ended = {}
    for _, opened in ipairs(redis.call('SMEMBERS', opener_key)) do
        if redis.call('HGET', 'stackwell:room:' .. opened, 'opener_key') == opener_key then
            open_rooms = open_rooms + 1
        else
            table.insert(ended, opened)
        end
    end
    if open_rooms >= limits.rooms_per_address then
        return { 'busy' }
    end
    -- Redis applies `maxmemory` only to a script's first write, so that must be one that adds.
    local time = redis_time()
    redis.call('HSET', room_key, 'id', id, 'tag', tag, 'opener_key', opener_key,
        'length', 0, 'cost', 0, 'next_seat', 0, 'now', time, 'last_said', time)
    for _, opened in ipairs(ended) do
        redis.call('SREM', opener_key, opened)
    end
    redis.call('SADD', opener_key, code)
    load()
    return admit(nil, token)
end

function operations.join(tag, from, token, kind)
    if not load() or is_idle() then
        return { 'no-room' }
    end
    local seat
    if kind == 'resume' then
        -- A wrong token is refused first, so that it can't be used to learn about the room.
        seat = get('seat:' .. token)
        if not seat then
            return { 'token' }
        end
    end
    if get('tag') ~= tag then
        return { 'version' }
    elseif tonumber(from) > room.length then
        return { 'malformed' }
    end
    end_lapsed_leases()
    local replaces = seat and redis.call('ZSCORE', leases_key, seat)
    if not replaces and redis.call('ZCARD', leases_key) >= limits.connected_per_room then
        return { 'full' }
    elseif not has_space('') then
        return { 'log-full' }
    end
    return admit(seat, token)
end

function operations.say(id, seat, came, number, payload)
    local fault = fault_in_hold(id, seat, came)
    if fault then
        return { fault }
    elseif is_idle() then
        return { 'idle' }
    elseif tonumber(number) ~= get('said:' .. seat) + 1 then
        return { 'out-of-order' }
    elseif not has_space(payload) then
        return { 'log-full' }
    end
    append(seat, 'said', payload)
    redis.call('HSET', room_key, 'said:' .. seat, number, 'last_said', now)
    return { 'ok' }
end

function operations.check(id, seat, came)
    local fault = fault_in_hold(id, seat, came)
    if fault then
        return { fault }
    elseif is_idle() then
        return { 'idle' }
    end
    redis.call('HSET', room_key, 'now', now)
    renew_lease(seat)
    end_lapsed_leases()
    return { 'ok', digits(now), digits(room.length) }
end

function operations.depart(id, seat, came, event)
    if fault_in_hold(id, seat, came) then
        return { 'ok' }
    end
    -- Since this removal is the first write, a departure works even at Redis's `maxmemory`.
    redis.call('ZREM', leases_key, seat)
    append(seat, event)
    if event == 'left' then
        local token = get('token:' .. seat)
        redis.call('HDEL', room_key, 'seat:' .. token, 'token:' .. seat, 'said:' .. seat, 'came:' .. seat)
        add('seats', -1)
    end
    end_lapsed_leases()
    -- An idle room stays until its last connection departs, so that each is told the reason.
    if redis.call('ZCARD', leases_key) > 0 then
        return { 'ok' }
    elseif get('seats') == '0' or is_idle() then
        redis.call('SREM', get('opener_key'), code)
        redis.call('DEL', room_key, log_key)
    else
        keep_for(limits.empty_room)
    end
    return { 'ok' }
end

return operations[ARGV[1]](unpack(ARGV, 3))

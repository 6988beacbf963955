"""A session's keys, and the Lua scripts that work on them.

A script does not roll back, so every check comes before the first write. Its `#!lua` line makes a full Redis
refuse it whole, unless its flags say otherwise.
"""

import hashlib

from fatewright.store.interface import CLAIM_SECONDS, RECEIPT_SECONDS

# Each script's text by its SHA-1, for a server that does not have it yet.
SOURCES: dict[object, str] = {}
# A receipt is stored behind the Unix time at which it expires.
EXPIRY_DIGITS = 10


def key(session_id: str, name: str) -> str:
    return f"fw:{{{session_id}}}:{name}"


def keys(session_id: str) -> tuple[str, ...]:
    """Receipts go into one of two hashes by the day on which they expire, and each hash expires whole."""
    at = f"fw:{{{session_id}}}:"
    return at + "state", at + "notes", at + "log", at + "receipts:0", at + "receipts:1", at + "claim"


def session_of(key: str) -> str:
    return key.partition("{")[2].partition("}")[0]


def _script(body: str, flags: str = "") -> str:
    source = f"""#!lua{flags and f" flags={flags}"}
local state, notes, log, claim = KEYS[1], KEYS[2], KEYS[3], KEYS[6]
local now, day = tonumber(redis.call('TIME')[1]), {RECEIPT_SECONDS}
local function receipt(name)
  for i = 4, 5 do
    local kept = redis.call('HGET', KEYS[i], name)
    if kept and tonumber(kept:sub(1, {EXPIRY_DIGITS})) > now then return kept:sub({EXPIRY_DIGITS + 1}) end
  end
end
-- pcall, because a user who may not publish must not see a landed commit fail.
local function wake(origin) redis.pcall('SPUBLISH', state, origin) end
{body}"""
    sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()
    SOURCES[sha] = source
    return sha


COMMIT = _script("""
local origin, after, version, stamp, event, name, value, note_count, part_count = unpack(ARGV, 1, 9)
if (redis.call('HGET', state, '#stamp') or '') ~= after then return 1 end
local claimant = redis.call('GET', claim)
if claimant and claimant ~= origin then return 1 end
if claimant then redis.call('DEL', claim) end
if name ~= '' and receipt(name) then return 2 end
redis.call('XADD', log, version .. '-0', 'e', event)
redis.call('HSET', state, '#version', version, '#stamp', stamp, '#played', now)
local parts_at = 10 + 2 * note_count
local dropped_at = parts_at + 2 * part_count
for i = 10, parts_at - 1, 2 do redis.call('HSET', notes, ARGV[i], ARGV[i + 1]) end
for i = parts_at, dropped_at - 1, 2 do redis.call('HSET', state, ARGV[i], ARGV[i + 1]) end
for i = dropped_at, #ARGV do redis.call('HDEL', state, ARGV[i]) end
if name ~= '' then
  local last_day = math.floor(now / day) + 1
  redis.call('HSET', KEYS[4 + last_day % 2], name, (now + day) .. value)
  redis.call('EXPIREAT', KEYS[4 + last_day % 2], (last_day + 1) * day)
end
wake(origin)
return 0
""")

CLAIM = _script(f"""
if (redis.call('GET', claim) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', claim, ARGV[1], 'PX', {round(CLAIM_SECONDS * 1000)})
return 1
""")

RECEIPT = _script("return receipt(ARGV[1])", "no-writes")

# With an argument, only if the session has been idle for more than that many seconds.
DELETE = _script(
    """
if ARGV[1] and now - (redis.call('HGET', state, '#played') or now) <= tonumber(ARGV[1]) then return end
redis.call('UNLINK', unpack(KEYS))
wake('')
""",
    "allow-oom",
)

# Its one key belongs to no session. A full Redis takes it, so that a deletion can have an idempotency key.
REMEMBER = _script("return redis.call('SET', KEYS[1], ARGV[1], 'NX', 'GET', 'EX', ARGV[2])", "allow-oom")

RECALL = _script("return {redis.call('GET', KEYS[1]), redis.call('EXPIRETIME', KEYS[1])}", "no-writes")

DUMP = _script(
    """
local function all(key) return redis.call('HGETALL', key) end
return {all(state), all(notes), all(KEYS[4]), all(KEYS[5])}
""",
    "no-writes",
)

# Adds a batch to the one key given: a copy in the making, which expires if the restore is abandoned.
STAGE = _script("""
for i = 2, #ARGV, 2 do
  if ARGV[1] == 'log' then redis.call('XADD', KEYS[1], ARGV[i] .. '-0', 'e', ARGV[i + 1])
  else redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
end
redis.call('EXPIRE', KEYS[1], 3600)
""")

# KEYS 7 to 11 are the copies of keys 1 to 5, and ARGV their lengths.
RESTORE = _script(
    """
if redis.call('EXISTS', state) == 1 then
  redis.call('UNLINK', unpack(KEYS, 7))
  return 0
end
for i = 1, 5 do
  if redis.call(i == 3 and 'XLEN' or 'HLEN', KEYS[6 + i]) ~= tonumber(ARGV[i]) then
    return redis.error_reply('ERR part of the session was lost while it was being restored')
  end
end
redis.call('UNLINK', unpack(KEYS, 1, 6))
for i = 1, 5 do
  if ARGV[i] ~= '0' then
    redis.call('RENAME', KEYS[6 + i], KEYS[i])
    if i <= 3 then redis.call('PERSIST', KEYS[i]) else redis.call('EXPIRE', KEYS[i], 2 * day) end
  end
end
redis.call('HSET', state, '#played', now)
return 1
""",
    "allow-oom",
)

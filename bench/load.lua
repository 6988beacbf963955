-- For wrk: sends the requests in a file (path, token and body on each line, with tabs) in turn, each with a
-- new idempotency key, and counts the good replies.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

local requests, sent, run = {}, 0, ""
good, bad = 0, 0

function init(args)
  run = args[2]
  for line in io.lines(args[1]) do
    local path, token, body = line:match("^(.-)\t(.-)\t(.*)$")
    table.insert(requests, { path = path, bearer = "Bearer " .. token, body = body })
  end
  sent = tonumber(args[3])
end

function request()
  sent = sent + 1
  local next = requests[sent % #requests + 1]
  local headers = {
    ["Authorization"] = next.bearer,
    ["Content-Type"] = "application/json",
    ["Idempotency-Key"] = run .. "-" .. sent,
  }
  return wrk.format("POST", next.path, headers, next.body)
end

function response(status, _, body)
  if status == 200 and body:find('"version"', 1, true) and not body:find('"errors"', 1, true) then
    good = good + 1
  else
    bad = bad + 1
  end
end

function done(summary, latency)
  local lost = summary.errors.connect + summary.errors.read + summary.errors.write + summary.errors.timeout
  print(string.format("result %d %d %d %d %d", threads[1]:get("good"), threads[1]:get("bad") + lost,
    summary.duration, latency:percentile(50), latency:percentile(99)))
end

/** Sending an operation from its page, and showing the reply as it came. */
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";

// Carried from page to page, so that one operation can follow another. Never stored.
const carried = { Session: "", Token: "", "API key": "" };

/** @param {string} label @param {HTMLElement} input */
const labelled = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

/** @param {keyof carried} name */
function carriedInput(name) {
  const input = h("input", { value: carried[name], autocomplete: "off", oninput: () => (carried[name] = input.value.trim()) });
  return input;
}

/** @param {Json} operation @param {Json[]} parameters */
export function tryIt(operation, parameters) {
  const inSession = operation.path.includes("{id}");
  const creates = operation.operationId === "createSession";
  const example = operation.requestBody?.content["application/json"].example;
  const text = example && JSON.stringify(example, null, 2);
  const body = text && h("textarea", { class: "code", rows: Math.min(16, text.split("\n").length + 1), spellcheck: "false" }, text);
  const queries = parameters.filter((one) => one.in === "query").map(({ name }) => ({ name, input: h("input") }));
  const [session, token] = [carriedInput("Session"), carriedInput("Token")];
  const reply = h("div", { "aria-live": "polite" });
  const keyHeader = () => (carried["API key"] ? { "X-API-Key": carried["API key"] } : undefined);

  const sitAt = (/** @type {Json} */ created) => {
    session.value = carried.Session = created.id;
    token.value = carried.Token = created.token;
  };
  const newSession = async () => {
    const system = operation.tags[0] === "sessions" ? (await call("GET", "/v1/systems")).systems[0].id : operation.tags[0];
    sitAt(await call("POST", "/v1/sessions", { body: { system }, headers: keyHeader() }));
  };
  const send = async () => {
    if (inSession && !carried.Session) throw new Error("Give a session and a token, or press New session.");
    const query = new URLSearchParams(queries.filter(({ input }) => input.value).map(({ name, input }) => [name, input.value]));
    const headers = new Headers(creates ? keyHeader() : { ...(inSession && { Authorization: `Bearer ${carried.Token}` }) });
    if (body) headers.set("Content-Type", "application/json");
    const path = operation.path.replace("{id}", encodeURIComponent(carried.Session));
    const response = await fetch(query.size ? `${path}?${query}` : path, { method: operation.method, headers, body: body?.value });
    const answer = await response.json().catch(() => undefined);
    if (creates && response.ok) sitAt(answer);
    const status = h("p", { class: response.ok ? "good" : "refusal" }, `${response.status} ${response.statusText}`);
    fill(reply, status, answer && h("pre", { class: "reply", tabindex: 0 }, JSON.stringify(answer, null, 2)));
  };
  return [
    h("h2", {}, "Try it"),
    h(
      "div",
      { class: "fields" },
      inSession && [labelled("Session", session), labelled("Token", token)],
      creates && labelled("API key, if the operator set one", carriedInput("API key")),
      queries.map(({ name, input }) => labelled(name, input)),
    ),
    body && labelled("Body", body),
    h("div", { class: "row" }, actionButton("Send", send, { class: "primary" }), inSession && actionButton("New session", newSession)),
    reply,
  ];
}

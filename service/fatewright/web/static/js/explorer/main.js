/** The GraphQL explorer: the editor and its results. */
import { button, fill, h } from "../lib/dom.js";
import { masthead } from "../lib/masthead.js";
import { actionButton, messageOf } from "../lib/notices.js";
import { schemaBrowser } from "./browser.js";
import { sample } from "./samples.js";
import { execute, subscribe } from "./transport.js";

const FIRST_QUERY = `# Choose a field in the schema to get an example. Ctrl+Enter runs it.
{
  systems {
    systems { id name }
  }
}
`;
const KEPT_RESULTS = 200;

const editor = { class: "code", spellcheck: "false", autocapitalize: "off" };
const query = h("textarea", { ...editor, rows: 18 }, FIRST_QUERY);
const variables = h("textarea", { ...editor, rows: 8, placeholder: "{}" });
const token = h("input", { autocomplete: "off", placeholder: "Filled in when you create a session" });
const operationName = h("input", { autocomplete: "off", placeholder: "Only if there are several" });
const status = h("small", { role: "status" });
const results = h("section", { class: "results", "aria-label": "Results", tabindex: 0 });
const stop = button("Stop", () => ended("Stopped."), { hidden: true });
let sessionId = "";
let unsubscribe = () => {};

/** @param {string} text */
function ended(text) {
  unsubscribe();
  stop.hidden = true;
  fill(status, text);
}

/** @param {Json} result */
function show(result) {
  results.prepend(h("pre", { class: result.errors ? "reply failed" : "reply" }, JSON.stringify(result, null, 2)));
  results.children[KEPT_RESULTS]?.remove();
  const created = result.data?.createSession;
  sessionId = created?.id ?? sessionId;
  token.value = created?.token ?? token.value;
}

function readRequest() {
  try {
    return { query: query.value, variables: JSON.parse(variables.value.trim() || "{}"), operationName: operationName.value.trim() || null };
  } catch (error) {
    throw new Error(`The variables are not JSON: ${messageOf(error)}`, { cause: error });
  }
}

async function run() {
  const request = readRequest();
  const name = request.operationName?.replace(/\W/g, "");
  const subscription = new RegExp(`(^|})\\s*subscription${name ? `\\s+${name}` : ""}\\b`);
  ended("Running…");
  fill(results);
  if (subscription.test(request.query.replace(/#.*/g, ""))) {
    unsubscribe = subscribe(request, token.value.trim(), show, (reason) => ended(`Ended. ${reason}`));
    stop.hidden = false;
    fill(status, "Listening. The newest result is on top.");
    return;
  }
  const began = performance.now();
  show(await execute(request, token.value.trim()));
  fill(status, `${Math.round(performance.now() - began)} ms`);
}

/** @param {string} root @param {Json} field */
async function use(root, field) {
  const made = await sample(root, field, sessionId);
  query.value = made.query;
  variables.value = JSON.stringify(made.variables, null, 2);
  query.setSelectionRange(0, 0);
  query.focus();
  query.scrollTop = 0;
}

/** @param {string} label @param {HTMLElement} input */
const labelled = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

const go = actionButton("Run", run, { class: "primary" });
const request = h(
  "div",
  { onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && go.click() },
  h("div", { class: "row" }, go, stop, status),
  labelled("Operation", query),
  labelled("Variables", variables),
  h("div", { class: "fields" }, labelled("Token", token), labelled("Name to run", operationName)),
);
const page = h("main", { class: "page" }, h("div", { class: "columns" }, request, results));
document.body.append(masthead(), h("div", { class: "reference" }, schemaBrowser(use), page));

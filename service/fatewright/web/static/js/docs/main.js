/** The reference: an index of every operation, and the one that the address names. */
import { fill, h } from "../lib/dom.js";
import { masthead } from "../lib/masthead.js";
import { messageOf } from "../lib/notices.js";
import { Spec } from "../lib/spec.js";
import { counted, matches, title } from "../lib/words.js";
import { operationPage } from "./operation.js";
import { overview } from "./overview.js";

/** @param {Spec} spec */
function index(spec) {
  const entries = spec.operations.map((operation) => {
    const short = operation.path.replace("/v1/sessions/{id}/", "…/").replace("/v1/", "");
    const method = h("span", { class: `method ${operation.method}` }, operation.method);
    const link = h("a", { href: `#${operation.operationId}`, title: operation.summary }, method, short);
    const text = [operation.operationId, title(operation.operationId), operation.path, operation.description].join(" ");
    return { link, text, tag: operation.tags[0] };
  });
  const groups = spec.document.tags.map((tag) => {
    const own = entries.filter((entry) => entry.tag === tag.name);
    const name = tag.name === "sessions" ? "Sessions" : tag.description;
    return { own, element: h("details", {}, h("summary", {}, name), own.map((entry) => entry.link)) };
  });
  const found = h("small", { role: "status" });
  const search = h("input", { type: "search", placeholder: "Search operations", "aria-label": "Search operations" });
  const narrow = () => {
    for (const entry of entries) entry.link.hidden = !matches(entry.text, search.value);
    for (const { own, element } of groups) {
      element.hidden = own.every((entry) => entry.link.hidden);
      element.open = Boolean(search.value.trim());
    }
    fill(found, counted(entries.filter((entry) => !entry.link.hidden).length, "operation"));
  };
  search.addEventListener("input", narrow);
  narrow();
  return h("nav", { class: "index", "aria-label": "Operations" }, search, found, groups.map((group) => group.element));
}

async function start() {
  const page = h("main", { class: "page", tabindex: -1 }, "Loading…");
  const layout = h("div", { class: "reference" }, page);
  document.body.append(masthead(), layout);
  try {
    const spec = await Spec.load();
    layout.prepend(index(spec));
    const show = () => {
      const operation = spec.operations.find((one) => `#${one.operationId}` === location.hash);
      fill(page, operation ? operationPage(spec, operation) : overview(spec));
      page.scrollTop = 0;
      for (const link of layout.querySelectorAll(".index a")) {
        link.ariaCurrent = link.getAttribute("href") === location.hash ? "page" : null;
        if (link.ariaCurrent) link.closest("details")?.setAttribute("open", "");
      }
    };
    addEventListener("hashchange", () => {
      show();
      page.focus();
    });
    show();
  } catch (error) {
    fill(page, h("p", { class: "refusal" }, messageOf(error)));
  }
}

start();

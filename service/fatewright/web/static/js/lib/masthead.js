/** The bar at the top of the pages that are not a table. */
import { h } from "./dom.js";

const PAGES = [["/", "Table"], ["/docs", "Reference"], ["/graphql", "GraphQL"]];

export function masthead() {
  const links = PAGES.map(([href, name]) => h("a", { href, "aria-current": href === location.pathname && "page" }, name));
  return h("header", { class: "masthead" }, h("a", { class: "brand", href: "/" }, "Fatewright"), h("nav", { "aria-label": "Pages" }, links));
}

/** Who is at the table, and the GM's invitations. */
import { schemaForm } from "../forms/form.js";
import { button, fill, h } from "../lib/dom.js";
import { actionButton, confirmThen, copyable, openDialog } from "../lib/notices.js";
import { title } from "../lib/words.js";
import { linkTo } from "./keyring.js";
import { openOperation } from "./operation.js";

const SESSION = "/v1/sessions/{id}";
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {import("./table.js").Table} table */
export function openSeats(table) {
  const [list, links] = [h("ul", { class: "seats" }), h("div", { "aria-live": "polite" })];
  const showLink = (/** @type {Json} */ seat) => {
    const note = h("p", {}, "Send this to ", h("bdi", {}, seat.name), " alone. Whoever opens it has the seat.");
    links.prepend(note, copyable(`Link for ${seat.name}`, linkTo({ ...table.key, token: seat.token })));
    draw();
  };
  const tools = (/** @type {Json} */ seat) => {
    const [small, seatId] = [{ class: "small" }, seat.id];
    const rename = () => openOperation(table, table.spec.find("POST", `${SESSION}/rename-seat`), { fixed: { seatId }, value: seat });
    const relink = () => confirmThen("Make a new link", `The link that ${seat.name} has now will stop working.`, () => table.send("replace-token", { seatId }).then(showLink));
    const remove = () => confirmThen("Remove the seat", `${seat.name} leaves, and their characters go to the GM.`, () => table.send("remove-seat", { seatId }).then(draw));
    return [button("Rename", rename, small), seatId !== table.view.me.id && [button("New link", relink, small), button("Remove", remove, small)]];
  };
  const draw = () => {
    const row = (seat) => h("li", { class: "row" }, h("bdi", {}, seat.name), h("span", { class: "tag" }, title(seat.role)), h("span", { class: "row" }, table.isGm && tools(seat)));
    fill(list, table.view.seats.map(row));
  };
  draw();

  const invitation = () => {
    const submit = (input) => table.send("seats", input).then(showLink);
    const schema = table.spec.input(table.spec.find("POST", `${SESSION}/seats`));
    const local = LOOPBACK.includes(location.hostname);
    return [
      schemaForm({ spec: table.spec }, schema, { verb: "Make a link", submit, fixed: { externalId: undefined } }).element,
      local && h("p", { class: "faint" }, "Links from this address work only on this computer. For other devices, serve with --host 0.0.0.0 and open the page by this computer's network address."),
      links,
    ];
  };
  const own = h("details", {}, h("summary", {}, "Move my own seat to another device"), copyable("My link", linkTo(table.key)));
  const end = () => table.request("DELETE", "").then(() => table.dispatchEvent(new Event("refused")));
  const ending = actionButton("Delete the table", () => confirmThen("Delete it for good", "The table and its whole log go, for everyone.", end), { class: "small" });
  openDialog(table.isGm ? "Invite to the table" : "Seats", [table.isGm && invitation(), h("h3", {}, "At the table"), list, own, table.isGm && ending]);
}

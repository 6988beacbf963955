/** The commitment, and the cut, reveal and export by which anyone can check it. */
import { schemaForm } from "../forms/form.js";
import { fill, h } from "../lib/dom.js";
import { actionButton, copyable, openDialog } from "../lib/notices.js";
import { prose } from "../lib/words.js";

const DOWNLOAD_MS = 60_000;

/** @param {import("./table.js").Table} table */
async function download(table) {
  const text = JSON.stringify(await table.request("GET", "/export"));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `fatewright-${table.view.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {import("./table.js").Table} table */
export function openFairness(table) {
  const cut = table.spec.find("POST", "/v1/sessions/{id}/cut");
  const [commitment, revealed] = [h("div"), h("div", { "aria-live": "polite" })];
  const showCommitment = () => fill(commitment, copyable("Commitment", table.view.commitment));
  const reveal = async () => {
    const { seed } = await table.send("reveal");
    fill(revealed, h("p", {}, "The seed used so far. Play goes on with a new one."), copyable("Revealed seed", seed));
    showCommitment();
  };
  const submit = (input) => table.send("cut", input).then(() => dialog.close());
  showCommitment();
  const dialog = openDialog("Fairness", [
    h("p", {}, "All chance at this table comes from a secret seed. This is the server's commitment to it: keep a copy, and the seed cannot be changed unnoticed."),
    commitment,
    !table.view.verifiable && h("p", { class: "refusal" }, "Whoever made this table chose its seed or stacked its chance, so it proves nothing."),
    table.may(cut) && [
      h("h3", {}, "Cut"),
      h("p", {}, "Stir in words of your own, which the server could not have planned for."),
      schemaForm({ spec: table.spec }, table.spec.input(cut), { verb: "Cut", submit }).element,
    ],
    h("h3", {}, "Check"),
    h("p", {}, prose("Once the GM reveals the seed, the export holds all play up to then. Check it with `fatewright verify FILE --commitment HEX`.")),
    h("div", { class: "row" }, table.isGm && actionButton("Reveal the seed", reveal), actionButton("Download the export", () => download(table))),
    revealed,
  ]);
}

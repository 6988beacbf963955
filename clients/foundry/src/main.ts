import { addCard } from "./cards.js";
import { run } from "./commands.js";
import { connect, table } from "./connection.js";
import { markOf, notePosted } from "./messages.js";
import { MODULE, registerSettings } from "./settings.js";
import { service } from "./table.js";
import { report, typedText } from "./text.js";

Hooks.once("init", () => {
  registerSettings(() => void connect());
  // For macros and other modules.
  game.modules.get(MODULE).api = { run, service, seat: () => table?.seat };
});

Hooks.once("ready", () => {
  game.messages.contents.forEach(notePosted);
  void connect();
});

Hooks.on("chatMessage", (_, message) => {
  const command = /^\/fw(?:\s+([^]*))?$/i.exec(typedText(message));
  if (command) run(command[1] ?? "").catch(report);
  // False keeps the line, which may hold a token, out of the chat.
  return !command;
});

Hooks.on("createChatMessage", notePosted);

Hooks.on("renderChatMessageHTML", (message, html) => {
  const mark = markOf(message);
  if (mark) addCard(table, mark, html).catch(report);
});

// A stand-in for the parts of Foundry VTT that the module uses. `fromWorld` and `toWorld` reach the test,
// which plays Foundry's server: what goes through them is what every player could read.
const { version, userId, world } = await window.fromWorld();
const hooks = {};
const registered = {};
const on = (name, listener) => (hooks[name] ??= []).push(listener);
const call = (name, ...values) => (hooks[name] ?? []).every((listener) => listener(...values) !== false);
const flagged = (data) => ({ ...data, getFlag: (scope, key) => data.flags[scope]?.[key] });

function show(className, html) {
  const shown = Object.assign(document.createElement("div"), { className, innerHTML: html });
  return document.body.appendChild(shown);
}

function renderMessage(message) {
  const html = show("chat-message", `<div class="message-content">${message.content}</div>`);
  // Foundry calls the hook before the element is in the page.
  html.remove();
  call("renderChatMessageHTML", message, html, {});
  document.body.append(html);
}

function userOf(id) {
  const setFlag = (scope, key, value) => window.toWorld({ flag: { id, scope, key, value } });
  return { ...flagged(world.users[id]), id, setFlag };
}

window.Hooks = { on, once: on };
window.ChatMessage = { create: (message) => window.toWorld({ message }) };
window.ui = { notifications: { info: (html) => show("info", html), error: (html) => show("error", html) } };
window.game = {
  world: { id: "malifaux", title: "A world" },
  get user() { return userOf(userId); },
  get users() { return { contents: Object.keys(world.users).map(userOf) }; },
  get messages() { return { contents: world.messages.map(flagged) }; },
  modules: new Map([["fatewright", {}]]),
  settings: {
    register: (scope, key, setting) => (registered[`${scope}.${key}`] = setting),
    get(scope, key) {
      const id = `${scope}.${key}`;
      return (registered[id].scope === "world" ? world.settings[id] : JSON.parse(localStorage.getItem(id))) ?? registered[id].default;
    },
    async set(scope, key, value) {
      const id = `${scope}.${key}`;
      if (registered[id].scope !== "world") return localStorage.setItem(id, JSON.stringify(value));
      if (!world.users[userId].isGM) throw new Error("Only a GM may change a world setting.");
      return window.toWorld({ setting: { id, value } });
    },
  },
};

class ApplicationV2 {
  rendered = false;

  async render({ force } = {}) {
    if (!force && !this.rendered) return;
    this.content ??= show(this.constructor.DEFAULT_OPTIONS.id, "");
    this._replaceHTML(await this._renderHTML({}, {}), this.content, {});
    this.rendered = true;
  }
}
const DialogV2 = { prompt: async ({ content }) => show("dialog", content) };
window.foundry = { applications: { api: { ApplicationV2, DialogV2 } } };

window.receive = (now, { message, setting }) => {
  Object.assign(world, now);
  if (setting) registered[setting.id].onChange?.(setting.value);
  if (!message) return;
  call("createChatMessage", flagged(message));
  renderMessage(flagged(message));
};

window.say = (text) => {
  const paragraph = Object.assign(document.createElement("p"), { textContent: text });
  const message = version >= 14 ? paragraph.outerHTML : text;
  if (call("chatMessage", {}, message, { user: userId })) window.toWorld({ message: { content: message, flags: {} } });
};

const manifest = await (await fetch("module.json")).json();
for (const href of manifest.styles) document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
for (const script of manifest.esmodules) await import(`./${script}`);
call("init");
window.game.messages.contents.forEach(renderMessage);
call("ready");
window.ready = true;

// All of Foundry's API that the module uses. It is the same in versions 13 and 14.

interface FoundryUser {
  id: string;
  name: string;
  isGM: boolean;
  active: boolean;
  getFlag(scope: string, key: string): unknown;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
}

interface FoundryMessage {
  getFlag(scope: string, key: string): unknown;
}

interface FoundrySetting {
  name: string;
  hint?: string;
  scope: "world" | "client";
  config: boolean;
  type: StringConstructor | ObjectConstructor;
  default: unknown;
  onChange?: () => void;
}

declare const game: {
  world: { id: string; title: string };
  user: FoundryUser;
  users: { contents: FoundryUser[] };
  messages: { contents: FoundryMessage[] };
  modules: { get(id: string): { api?: unknown } };
  settings: {
    register(scope: string, key: string, setting: FoundrySetting): void;
    get(scope: string, key: string): unknown;
    set(scope: string, key: string, value: unknown): Promise<unknown>;
  };
};

declare const Hooks: {
  once(hook: "init" | "ready", listener: () => void): void;
  on(hook: "chatMessage", listener: (log: unknown, message: string) => boolean): void;
  on(hook: "createChatMessage", listener: (message: FoundryMessage) => void): void;
  on(hook: "renderChatMessageHTML", listener: (message: FoundryMessage, html: HTMLElement) => void): void;
};

declare const ChatMessage: {
  create(data: { content: string; speaker: { alias: string }; flags: object }): Promise<unknown>;
};

declare const ui: { notifications: Record<"info" | "warn" | "error", (html: string) => unknown> };

declare namespace foundry.applications.api {
  class ApplicationV2 {
    get rendered(): boolean;
    render(options?: { force?: boolean }): Promise<unknown>;
  }
  class DialogV2 {
    static prompt(config: { window: { title: string }; content: string; rejectClose: boolean }): Promise<unknown>;
  }
}

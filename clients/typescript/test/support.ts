import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { Fatewright } from "../src/index.js";

export const SERVER = process.env.FATEWRIGHT_URL ?? assert.fail("pytest starts the server: run `make test`");
export const service = new Fatewright(SERVER);

export async function openTable(stack?: string[]) {
  const created = await service.post("sessions", { system: "ttb", stack });
  return { ...created, gm: service.seat(created.id, created.token) };
}

/** Deals with one request in place of the server. `forward` asks the real one. */
export type Fault = (response: ServerResponse, forward: () => Promise<IncomingMessage>) => unknown;

const pass: Fault = async (response, forward) => {
  const reply = await forward();
  reply.pipe(response.writeHead(reply.statusCode ?? 500, reply.headers));
};

export const loseReply: Fault = async (response, forward) => {
  await forward();
  response.destroy();
};

export function refuse(status: number, headers = {}): Fault {
  return (response) => response.writeHead(status, headers).end("Not now.");
}

/** A proxy in front of the server, which meets its first requests with these faults. */
export async function proxy(test: TestContext, ...faults: Fault[]) {
  const seen: { at: number; request: IncomingMessage }[] = [];
  const server = createServer((incoming, response) => {
    seen.push({ at: performance.now(), request: incoming });
    const forward = () =>
      new Promise<IncomingMessage>((resolve) => {
        const onward = request(SERVER + (incoming.url ?? ""), { method: incoming.method, headers: incoming.headers }, resolve);
        response.on("close", () => onward.destroy());
        incoming.pipe(onward.on("error", () => response.destroy()));
      });
    (faults.shift() ?? pass)(response, forward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  test.after(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen, close };
}

/** GraphQL over HTTP, and subscriptions by graphql-transport-ws. */

/** @param {Json} request @param {string} [token] @returns {Promise<Json>} */
export async function execute(request, token) {
  const headers = new Headers({ "Content-Type": "application/json", Accept: "application/graphql-response+json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return (await fetch("/graphql", { method: "POST", headers, body: JSON.stringify(request) })).json();
}

/**
 * @param {Json} request
 * @param {string} token
 * @param {(result: Json) => void} onResult
 * @param {(reason: string) => void} onEnd
 * @returns {() => void} Ends the subscription, after which neither is called.
 */
export function subscribe(request, token, onResult, onEnd) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  const send = (/** @type {Json} */ message) => socket.send(JSON.stringify(message));
  socket.onopen = () => send({ type: "connection_init", payload: token ? { token } : {} });
  socket.onclose = (event) => onEnd(event.reason);
  socket.onmessage = (message) => {
    const { type, payload } = JSON.parse(message.data);
    if (type === "connection_ack") send({ type: "subscribe", id: "1", payload: request });
    if (type === "ping") send({ type: "pong" });
    if (type === "next") onResult(payload);
    if (type === "error") onResult({ errors: payload });
    if (type === "error" || type === "complete") socket.close();
  };
  return () => {
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}

/** The `fw1` algorithm, for checking a server's chance without its code. Browsers allow it on HTTPS and localhost. */

const utf8 = new TextEncoder();
const WORDS = 2 ** 32;
const SUITS = ["R", "T", "C", "M"];

/** The Fate Deck in canonical order. */
export const FATE_DECK: readonly string[] = [
  ...SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index) => `${index + 1}${suit}`)),
  "BJ",
  "RJ",
];

async function hmac(key: string, message: string): Promise<ArrayBuffer> {
  const secret = await crypto.subtle.importKey("raw", utf8.encode(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return crypto.subtle.sign("HMAC", secret, utf8.encode(message));
}

function hex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function* words(key: string, label: string, use: number): AsyncGenerator<number, never> {
  for (let index = 0; ; index++) {
    const block = new DataView(await hmac(key, `${label}:${use}:${index}`));
    for (let at = 0; at < block.byteLength; at += 4) yield block.getUint32(at);
  }
}

async function below(source: AsyncGenerator<number, never>, bound: number): Promise<number> {
  if (!Number.isInteger(bound) || bound < 1 || bound > WORDS) throw new RangeError(`No die has ${bound} sides.`);
  for (;;) {
    const { value } = await source.next();
    if (value < WORDS - (WORDS % bound)) return value % bound;
  }
}

export async function commitment(seed: string): Promise<string> {
  return hex(await hmac(seed, "commitment"));
}

/** The key after a cut. The first key is the seed. */
export async function cutKey(key: string, text: string): Promise<string> {
  return hex(await hmac(key, `cut:${text}`));
}

/** The pile, from the top, that a label's use makes of cards in canonical order. */
export async function shuffle<T>(key: string, label: string, use: number, canonical: readonly T[]): Promise<T[]> {
  const source = words(key, label, use);
  const cards = [...canonical];
  for (let index = cards.length - 1; index > 0; index--) {
    const other = await below(source, index + 1);
    [cards[index], cards[other]] = [cards[other] as T, cards[index] as T];
  }
  return cards;
}

/** The faces, from 1, that a label's use gives dice with these sides. */
export async function roll(key: string, label: string, use: number, sides: readonly number[]): Promise<number[]> {
  const source = words(key, label, use);
  const faces = [];
  for (const die of sides) faces.push((await below(source, die)) + 1);
  return faces;
}

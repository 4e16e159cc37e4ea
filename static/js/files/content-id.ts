// A match with no id gets the one that the server would give it, so that it is never added twice.
import { canonical } from "../ledger/order";

const PRIMES: number[] = [];

const fractionOf = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const turn = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

/** SHA-256 of ASCII text. Plain HTTP has no `crypto.subtle`. */
function sha256(text: string): number[] {
  for (let number = 2; PRIMES.length < 64; number++)
    if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
  const padded = new DataView(new ArrayBuffer((text.length + 72) & ~63));
  [...`${text}\x80`].forEach((letter, at) => padded.setUint8(at, letter.charCodeAt(0)));
  padded.setUint32(padded.byteLength - 4, text.length * 8);
  let hash = PRIMES.slice(0, 8).map((prime) => fractionOf(Math.sqrt(prime)));
  for (let block = 0; block < padded.byteLength; block += 64) {
    const words: number[] = [];
    let state = hash;
    PRIMES.forEach((prime, at) => {
      const [x, y] = [words[at - 15], words[at - 2]];
      const spread =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      words[at] =
        at < 16 ? padded.getInt32(block + at * 4) : (spread + words[at - 16] + words[at - 7]) | 0;
      const [a, b, c, d, e, f, g, h] = state;
      const chosen = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
      const first = h + chosen + fractionOf(Math.cbrt(prime)) + words[at];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    hash = hash.map((word, at) => (word + state[at]) >>> 0);
  }
  return hash;
}

export function contentId(document: unknown): string {
  const spaced = canonical(document).replace(/"(?:[^"\\]|\\.)*"|[,:]/g, (token) =>
    token[1] ? token : `${token} `,
  );
  const words = sha256(spaced).slice(0, 2);
  return words.map((word) => word.toString(16).padStart(8, "0")).join("");
}

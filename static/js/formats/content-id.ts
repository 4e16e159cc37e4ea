// A match with no id gets the one that the server would give it, so that it is never added twice.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { canonical } from "../ledger/order";

export function contentId(document: unknown): string {
  // Python puts a space after each comma and colon.
  const spaced = canonical(document).replace(/"(?:[^"\\]|\\.)*"|[,:]/g, (token) =>
    token[1] ? token : `${token} `,
  );
  // Plain HTTP has no `crypto.subtle`.
  return bytesToHex(sha256(utf8ToBytes(spaced))).slice(0, 16);
}

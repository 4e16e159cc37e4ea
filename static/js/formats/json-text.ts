// From the bytes of a file, as an editor saved them, to parsed JSON.
import { refuse, refuseOver } from "../rules/problems";
import { IMPORT_BYTES, NESTING } from "../rules/values";

// By the first byte of a byte-order mark. Anything else must be UTF-8, as the app writes it.
const MARKED: Partial<Record<number, string>> = { 0xfe: "utf-16be", 0xff: "utf-16le" };

export function parseJson(bytes: Uint8Array): unknown {
  refuseOver(IMPORT_BYTES, bytes.length, "large_file");
  const document = parse(bytes);
  if (isDeeperThan(NESTING, document)) refuse("too_large", "too_deep", { most: NESTING });
  return document;
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder(MARKED[bytes[0]], { fatal: true }).decode(bytes).trimStart());
  } catch (error) {
    return refuse(error instanceof TypeError ? "bad_encoding" : "bad_json");
  }
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  value instanceof Object &&
  (!depth || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

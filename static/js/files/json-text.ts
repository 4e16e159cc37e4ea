// From the bytes of a file, as an editor saved them, to parsed JSON.
import { refuse, refuseOver } from "../rules/problems";
import { IMPORT_BYTES, NESTING } from "../rules/values";

const NOTEPAD_ANSI = "windows-1254";
const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", NOTEPAD_ANSI];
const NOT_TURKISH = /[^\s -~çğıöşüâîûÇĞİÖŞÜÂÎÛ¼½¾’“”]/;

export function parseJson(bytes: Uint8Array): unknown {
  refuseOver(IMPORT_BYTES, bytes.length, "large_file");
  const document = parse(bytes);
  if (isDeeperThan(NESTING, document)) refuse("too_large", "too_deep", { most: NESTING });
  return document;
}

function parse(bytes: Uint8Array): unknown {
  for (const encoding of ENCODINGS)
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\ufeff+/, "");
      // Any bytes decode as "ANSI", so it is believed only when Turkish comes out.
      if (encoding !== NOTEPAD_ANSI || !NOT_TURKISH.test(text)) return JSON.parse(text);
    } catch {
      // It is not JSON in this encoding.
    }
  return refuse("bad_json");
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  value instanceof Object &&
  (!depth || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

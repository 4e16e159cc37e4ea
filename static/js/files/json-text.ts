// From the bytes of a file, as an editor saved them, to parsed JSON.
import { refuse, refuseOver } from "../rules/problems";
import { IMPORT_BYTES, NESTING } from "../rules/values";

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const [big, little] = [first === 0 || first === 0xfe, second === 0 || second === 0xfe];
  const encoding = big ? "utf-16be" : little ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\ufeff+/, "");
  } catch {
    const text = new TextDecoder("windows-1254").decode(bytes);
    // Any bytes decode as Notepad's "ANSI", so it is believed only when Turkish comes out.
    const turkish = !/[^\s -~çğıöşüâîûÇĞİÖŞÜÂÎÛ¼½¾’“”]/.test(text);
    return turkish && !big && !little ? text : refuse("bad_encoding");
  }
}

/** `JSON.parse` keeps the last of two fields in silence, and Safari's never says where it stopped. */
export function parseJson(bytes: Uint8Array): unknown {
  refuseOver(IMPORT_BYTES, bytes.length, "large_file");
  const text = decode(bytes);
  const tokens = /[ \t\r\n]*("[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+|[^]|$)/y;
  let token = "";

  const advance = (): string => (token = tokens.exec(text)?.[1] ?? "");
  function take(mark: string): boolean {
    const found = token === mark;
    if (found) advance();
    return found;
  }
  function fail(): never {
    const lines = text.slice(0, tokens.lastIndex - token.length).split("\n");
    return refuse("bad_json", undefined, {
      line: lines.length,
      column: [...(lines.pop() ?? "")].length + 1,
    });
  }

  function items<T>(closing: string, depth: number, item: () => T): T[] {
    refuseOver(NESTING, depth, "too_deep");
    const found: T[] = [];
    while (!take(closing)) found.push(found.length && !take(",") ? fail() : item());
    return found;
  }

  function value(depth: number): unknown {
    if (take("[")) return items("]", depth, () => value(depth + 1));
    if (take("{")) {
      const fields = Object.create(null) as Record<string, unknown>;
      items("}", depth, () => {
        const name = token[0] === '"' ? String(value(depth)) : fail();
        if (name in fields) refuse("bad_json", "field_twice", {}, { field: name.slice(0, 40) });
        fields[name] = take(":") ? value(depth + 1) : fail();
      });
      return fields;
    }
    try {
      const scalar: unknown = JSON.parse(token);
      advance();
      return scalar;
    } catch {
      return fail();
    }
  }

  advance();
  const document = value(1);
  return token ? fail() : document;
}

// A group export inside a link's fragment, spelt so that chats leave it alone. See docs/formats.md.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync } from "fflate";
import type { Replica } from "../ledger/meeting";
import { refuse, Refused, refuseOver } from "../rules/problems";
import { MEGABYTE } from "../rules/values";
import { readGroupFields } from "./group-file";
import type { FiledCopy } from "./history-reader";
import { parseJson } from "./json-text";
import { DICTIONARY } from "./link-dictionary";
import { type LinkNotes, readNotes, writeNotes } from "./link-notes";
import { isRealDay, optional, readObject } from "./values";

export const LINK_CHARACTERS = 10_000;
export const LINK_BYTES = MEGABYTE;

const VERSION = "1";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const CHECKSUM_DIGITS = 8;
const LONGEST_TAIL = 300;
const dictionary = utf8ToBytes(DICTIONARY);

export interface Link extends LinkNotes {
  replica: Replica<FiledCopy>;
  /** The evening that it was sent for. Its other matches only came along. */
  evening?: string | undefined;
}

const checksum = (packed: Uint8Array): string =>
  bytesToHex(sha256(packed)).slice(0, CHECKSUM_DIGITS);

function withNotes(exported: string, notes: LinkNotes): string {
  const link = writeNotes(notes);
  if (!Object.keys(link).length) return exported;
  return `${exported.trimEnd().slice(0, -1)},"link":${JSON.stringify(link)}}`;
}

/** What follows `/open#`. Undefined when the export is more than a link may hold. */
export function writeLink(
  exported: string,
  evening = "",
  notes: LinkNotes = {},
): string | undefined {
  const bytes = utf8ToBytes(evening + withNotes(exported, notes));
  if (bytes.length > LINK_BYTES) return undefined;
  const packed = deflateSync(bytes, { level: 9, mem: 8, dictionary });
  // Each byte takes more than one digit, and spelling them takes quadratic time.
  if (packed.length > LINK_CHARACTERS) return undefined;
  const payload = spell(packed);
  return payload.length > LINK_CHARACTERS ? undefined : payload;
}

export function spell(packed: Uint8Array): string {
  let digits = "";
  // The leading 1 keeps any zeros that follow it.
  for (let rest = BigInt(`0x1${checksum(packed)}${bytesToHex(packed)}`); rest; rest /= BASE)
    digits = DIGITS[Number(rest % BASE)] + digits;
  // iMessage splits a long run that has no hyphen.
  return (VERSION + digits).replace(/.{200}(?=.)/g, "$&-");
}

export function readLink(payload: string): Link {
  refuseOver(LINK_CHARACTERS, payload.length, "large_link");
  if (/^[2-9]/.test(payload)) refuse("bad_format", "newer_link");
  const bytes = unpack(payload) ?? refuse("bad_format", "damaged_link");
  refuseOver(LINK_BYTES, bytes.length, "large_link");
  const [evening] = /^\d{4}-\d\d-\d\d/.exec(String.fromCharCode(...bytes.subarray(0, 10))) ?? [];
  if (evening && !isRealDay(evening)) refuse("bad_date");
  try {
    const { link, ...fields } = readObject(parseJson(bytes.subarray(evening?.length)));
    return { replica: readGroupFields(fields), evening, ...optional({ link }, "link", readNotes) };
  } catch (error) {
    // It is whole, so what this release does not know was written by a later one.
    const reason = error instanceof Refused && error.problems[0].reason;
    if (reason === "unknown_field" || reason === "other_format") refuse("bad_format", "newer_link");
    throw error;
  }
}

const withDigit = (number: bigint, digit: string): bigint =>
  digit === "-" ? number : number * BASE + BigInt(DIGITS.indexOf(digit));

/** Undefined unless they have their checksum. */
function bytesIn(number: bigint): Uint8Array | undefined {
  const hex = number.toString(16);
  if (!hex.startsWith("1") || hex.length % 2 === 0) return undefined;
  const packed = hexToBytes(hex.slice(1 + CHECKSUM_DIGITS));
  return hex.startsWith(`1${checksum(packed)}`) ? packed : undefined;
}

/** At most one byte past the limit. Undefined unless the link is as it was written. */
function unpack(payload: string): Uint8Array | undefined {
  if (!/^1[\dA-Za-z-]+$/.test(payload)) return undefined;
  const packed = bytesIn([...payload.slice(1)].reduce(withDigit, BigInt(0)));
  try {
    return packed && inflateSync(packed, { dictionary, out: new Uint8Array(LINK_BYTES + 1) });
  } catch {
    return undefined;
  }
}

/** The payload that a run of letters and digits begins with, if words have been joined to its end. */
export function wholeStartOf(run: string): string | undefined {
  if (run.length > LINK_CHARACTERS + LONGEST_TAIL) return undefined;
  let number = BigInt(0);
  for (let end = 2; end <= run.length; end++) {
    number = withDigit(number, run[end - 1]);
    if (run.length - end <= LONGEST_TAIL && bytesIn(number)) return run.slice(0, end);
  }
  return undefined;
}

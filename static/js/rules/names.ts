// Players' names: shown as typed, compared with both Turkish and English capitals in mind.
import { LONGEST_CLEANED, LONGEST_NAME } from "./values";

// eslint-disable-next-line no-control-regex -- Python counts these four separators as spaces.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
// The first group stays: joiners, and the invisible tags that make a black flag Scotland's, say.
const INVISIBLE = /(\u200c|\u200d|\u{1f3f4}[\u{e0020}-\u{e007f}]+)|[\p{Cc}\p{Cf}\p{Cs}]/gu;
const OFTEN_LEFT_OUT = /[\u200c\u{e0020}-\u{e007f}]/gu;
const SHOWS =
  /[^\p{Mn}\p{Me}\p{Cf} \u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}\u{e0000}-\u{e0fff}]/u;

const spaced = (text: string): string => text.split(SPACES).filter(Boolean).join(" ");

const PLACEHOLDER = "(?)";

function tidied(typed: string): string {
  const text = spaced(typed);
  if ([...text].length > LONGEST_CLEANED) return text;
  return spaced(text.replace(INVISIBLE, "$1"))
    .replace(/^[\u200c \u200d]+|[\u200c \u200d]+$/g, "")
    .normalize();
}

/** Drops stray spaces and invisible characters, and composes accents. Empty if nothing shows. */
export function cleanName(typed: string): string {
  const name = tidied(typed);
  return SHOWS.test(name) || [...name].length > LONGEST_CLEANED ? name : "";
}

/** The first release stored names that show as nothing. Each stays itself, behind a placeholder. */
export function storedName(stored: string): string {
  const name = tidied(stored);
  if (!name) return "";
  return cleanName(name) || tidied([...PLACEHOLDER, ...name].slice(0, LONGEST_NAME).join(""));
}

// JavaScript has no case folding. Going by way of capitals is as good, but would give ı a dot.
const fold = (name: string): string =>
  name.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());

// "ALI" is Ali on an English keyboard and "IŞIK" is Işık on a Turkish one, yet Sıla is not Sila.
const SPELLINGS: ((name: string) => string)[] = [
  (name) => name,
  (name) => fold(name.replaceAll("I", "ı").replaceAll("İ", "i")),
  (name) => fold(name.replace(OFTEN_LEFT_OUT, "")),
];

/** The index of the name that `typed` spells, whatever its letter case, or -1. */
export function findName(typed: string, names: readonly string[]): number {
  const wanted = cleanName(typed);
  for (const spell of SPELLINGS) {
    const spelt = spell(wanted);
    const index = names.findIndex((name) => spell(name) === spelt);
    if (index >= 0) return index;
  }
  return -1;
}

const NUMBER_ROOM = " (1000)".length;

/** "Ali (2)", or the first after it that is free. A long name is cut to make room. */
export function numbered(name: string, isTaken: (name: string) => boolean): string {
  const stem = [...name]
    .slice(0, LONGEST_NAME - NUMBER_ROOM)
    .join("")
    .trimEnd();
  let number = 2;
  while (isTaken(`${stem} (${number})`)) number++;
  return `${stem} (${number})`;
}

/** Finds what is filed under a name as `findName` would, however many names there are. */
export class NameIndex<T> {
  private readonly filed = new Map<string, T[]>();

  add(name: string, value: T): this {
    for (const key of keysOf(name)) this.filed.set(key, [...(this.filed.get(key) ?? []), value]);
    return this;
  }

  /** The closest spelling first. */
  all(name: string): T[] {
    return [...new Set(keysOf(name).flatMap((key) => this.filed.get(key) ?? []))];
  }

  find(name: string): T | undefined {
    return this.all(name)[0];
  }
}

const keysOf = (name: string): string[] => SPELLINGS.map((spell, way) => way + spell(name));

const plainWords = (name: string): string[] =>
  fold(name)
    .replaceAll("ı", "i")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(.)\1+/gu, "$1")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** Worth a question: "Gulsen" and "Gülşen", "Hasan abi" and "Hasan", or "Sarpp" and "Sarp". */
export function looksAlike(a: string, b: string): boolean {
  const [first, second] = [a, b].map(plainWords);
  return first.includes(second[0]) || second.includes(first[0]);
}

/** The same but for accents and doubled letters. */
export function spellsAlike(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => plainWords(name).join(" "));
  return Boolean(first) && first === second;
}

// Players' names: shown as typed, compared with both Turkish and English capitals in mind.
import { LONGEST_CLEANED } from "./values";

// eslint-disable-next-line no-control-regex -- Python counts these four separators as spaces.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
// The first group stays: joiners, and the invisible tags that make a black flag Scotland's, say.
const INVISIBLE = /(\u200c|\u200d|\u{1f3f4}[\u{e0020}-\u{e007f}]+)|[\p{Cc}\p{Cf}\p{Cs}]/gu;
const OFTEN_LEFT_OUT = /[\u200c\u{e0020}-\u{e007f}]/gu;
const SHOWS =
  /[^\p{Mn}\p{Me}\p{Cf} \u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}\u{e0000}-\u{e0fff}]/u;

const spaced = (text: string): string => text.split(SPACES).filter(Boolean).join(" ");

/** Drops stray spaces and invisible characters, and composes accents. Empty if nothing shows. */
export function cleanName(typed: string): string {
  const text = spaced(typed);
  if ([...text].length > LONGEST_CLEANED) return text;
  const name = spaced(text.replace(INVISIBLE, "$1")).replace(
    /^[\u200c \u200d]+|[\u200c \u200d]+$/g,
    "",
  );
  return SHOWS.test(name) ? name.normalize() : "";
}

// JavaScript has no case folding. Going by way of capitals is as good, but would give ı a dot.
const fold = (name: string): string =>
  name.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());

// "ALI" is Ali on an English keyboard and "IŞIK" is Işık on a Turkish one, yet Sıla is not Sila.
const SPELLINGS: ((name: string) => string)[] = [
  String,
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

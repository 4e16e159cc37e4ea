// Reads and compares players' names as rules/names.py does.

/** Drops stray spaces and invisible characters but the joiner of emoji, and composes accents. */
export const cleanName = (typed) =>
  typed
    .replace(/(?![\p{White_Space}\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/\p{White_Space}+/gu, " ")
    .replace(/^[ \u200d]+|[ \u200d]+$/g, "")
    .normalize();

// JavaScript has no case folding. Going by way of capitals is as good, but would give ı a dot.
const fold = (name) => name.replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase());
const SPELLINGS = [(name) => name, (name) => fold(name.toLocaleLowerCase("tr")), fold];

/** The one of `names` that `name` spells, whatever its letter case. The closest spelling wins. */
export const findName = (name, names) =>
  SPELLINGS.map((spell) => names.find((other) => spell(other) === spell(name))).find(Boolean);

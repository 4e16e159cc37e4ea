// How a person is told from the others at a glance.
import { phone } from "../../device/phone";

// White letters can be read on each.
const COLOURS = [
  "#c2410c",
  "#166534",
  "#7b3aad",
  "#b5215f",
  "#0f766e",
  "#8a5a14",
  "#4d7c0f",
  "#4745b8",
  "#a8281f",
  "#0e6f8f",
  "#97308f",
  "#1d63ad",
];

const players = (): { name: string; former: string[] }[] => phone.group?.players ?? [];

/** It follows from a name, which even phones that have never met agree on, and outlasts a rename. */
export function colourOf(name: string): string {
  const seed = players().find((player) => player.name === name)?.former[0] ?? name;
  let hash = 0;
  for (const letter of seed) hash = (hash * 47 + (letter.codePointAt(0) ?? 0)) % 65521;
  return COLOURS[hash % COLOURS.length];
}

/** A letter with its accents, or any other sign. */
const lettersOf = (word: string): string[] => word.match(/\P{M}\p{M}*/gu) ?? [];

const firstLetter = (word: string): string => (lettersOf(word)[0] ?? "").toLocaleUpperCase("tr");

/** One letter, or two where somebody else begins with the same: "Al" and "Ay", or "AK" for Ali Kaya. */
export function initials(name: string, among = players().map((player) => player.name)): string {
  const first = firstLetter(name);
  if (!among.some((other) => other !== name && firstLetter(other) === first)) return first;
  const [, ...surnames] = name.split(" ");
  return first + (firstLetter(surnames.pop() ?? "") || (lettersOf(name)[1] ?? ""));
}

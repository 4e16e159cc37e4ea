// What the card counter asks about a meld, in words.
import { type Card, type Suit, suitOf } from "../../rules/cards";
import type { Asked } from "../../ui/draft/counter";
import { meldFace, type Question } from "../../ui/draft/melds";
import { _, N_ } from "../../ui/words";

const WORDS: Record<Question, [question: string, yes: string, no: string]> = {
  lengthened: [N_("How many cards, with the wild?"), N_("Seven: a canasta"), N_("Six")],
  trump: [N_("Is this canasta in trump?"), N_("In trump"), N_("Not in trump")],
  late: [
    N_("Did its two slide home after the run had passed the eight?"),
    N_("Yes: dirty"),
    N_("No: clean"),
  ],
};

// Whole sentences, since the Turkish question's ending follows the suit's name.
const IN_SUIT: Record<Suit, string> = {
  S: N_("Is this run in spades?"),
  H: N_("Is this run in hearts?"),
  D: N_("Is this run in diamonds?"),
  C: N_("Is this run in clubs?"),
};

export function questionText({ meld, question }: Asked, trump: Card | null): string {
  const suit = question === "trump" && meld.run && trump && suitOf(trump);
  return `${meldFace(meld)}: ${_(suit ? IN_SUIT[suit] : WORDS[question][0])}`;
}

export function answersTo(question: Question): [label: string, answer: boolean][] {
  const [, yes, no] = WORDS[question];
  return [
    [_(yes), true],
    [_(no), false],
  ];
}

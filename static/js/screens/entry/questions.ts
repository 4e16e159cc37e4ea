// What the card counter asks about a meld, in words.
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

export const questionText = ({ meld, question }: Asked): string =>
  `${meldFace(meld)}: ${_(WORDS[question][0])}`;

export function answersTo(question: Question): [label: string, answer: boolean][] {
  const [, yes, no] = WORDS[question];
  return [
    [_(yes), true],
    [_(no), false],
  ];
}

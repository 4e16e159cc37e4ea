// What a draft would do to the match, at its own point in it.
import type { Copy, CopyHand } from "../../ledger/copy";
import { numberAt, playersAt, recordOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { scoreSide } from "../../rules/scoring";
import { type ScoredHand, type Standing, standing } from "../../rules/standings";
import { namesOf, shortOf } from "../names";
import { joinNames } from "../phrases";
import type { Draft } from "./draft";
import { type Part, partsOf, readFields, type Reading } from "./fields";

export interface Preview extends Reading {
  number: number;
  /** The name of whoever plays each seat in this hand. */
  players: string[];
  parts: Part[];
  scored: ScoredHand;
  after: Standing;
}

export function previewOf(copy: Copy, draft: Draft): Preview {
  const count = copy.seated.length;
  const { sides, problems } = readFields(draft.fields, count, Boolean(draft.was));
  const number = numberAt(copy, draft.place);
  const record = recordOf(copy);
  const hands = [...record.hands.slice(0, number - 1), { sides, dealer: null, trump: null }];
  const after = standing({ ...record, hands });
  return {
    sides,
    problems,
    number,
    players: namesOf(playersAt(copy, draft.place)),
    parts: partsOf(draft.fields, count),
    scored: after.hands[number - 1],
    after,
  };
}

/** "Ali +30, Ayşe +15". */
export function scoresLine(
  copy: Copy,
  { place, sides }: Pick<CopyHand, "place" | "sides">,
): string {
  const names = shortOf(namesOf(playersAt(copy, place)));
  const scores = sides.map((side) => {
    const { share } = scoreSide(side, names.length, copy.rules);
    return `${joinNames(side.seats, names)} ${formatPoints(share, true)}`;
  });
  return scores.join(", ");
}

// What a draft would do to the match, at its own point in it.
import { type ScoredHand, type Standing, standing } from "../../../rules/standings";
import type { Copy } from "../../../ledger/copy";
import type { Draft } from "./draft";
import { type Part, partsOf, type Reading, readFields } from "./fields";
import { numberAt, playersAt, recordOf } from "../../../ledger/sheet";

export interface Preview extends Reading {
  number: number;
  /** Who plays each seat in this hand. */
  players: string[];
  parts: Part[];
  scored: ScoredHand;
  after: Standing;
}

export function previewOf(copy: Copy, draft: Draft): Preview {
  const count = copy.players.length;
  const { sides, problems } = readFields(draft.fields, count, Boolean(draft.was));
  const number = numberAt(copy, draft.place);
  const record = recordOf(copy);
  const hands = [...record.hands.slice(0, number - 1), { sides, dealer: null, trump: null }];
  const after = standing({ ...record, hands });
  return {
    sides,
    problems,
    number,
    players: playersAt(copy, draft.place),
    parts: partsOf(draft.fields, count),
    scored: after.hands[number - 1],
    after,
  };
}

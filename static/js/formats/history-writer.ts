// A match in a group export: a match file, with its past and its merge data under `history`.
// A match that nobody has mended needs no merge data, so a file says only what differs.
// The copies here seat names, as files do; group-file.ts exchanges those for ids.
import { type Copy, type CopyHand, type Edits, idsOf, type Version } from "../ledger/copy";
import { type FileHand, matchOf, withPlayers, writeHand, writeMatch } from "./match-file";
import { samePlayer, toldApart } from "./two-seats";
import { type Fields, filled } from "./values";
import { playOf, same } from "../ledger/order";
import { placeBetween } from "../ledger/places";
import { sheetOf } from "../ledger/sheet";

export const usualEdits = ({ abandoned, deleted }: Pick<Copy, "abandoned" | "deleted">): Edits => ({
  abandoned: Number(abandoned),
  deleted: Number(deleted),
});

export const usualHandEdits = (corrections: Version[], state: string): Edits => ({
  sides: corrections.length,
  state: Number(state === "deleted"),
});

const otherThan = (usual: Edits, edits: Edits): Edits =>
  Object.fromEntries(
    Object.keys({ ...usual, ...edits })
      .map((detail) => [detail, edits[detail] ?? 0] as const)
      .filter(([detail, count]) => count !== (usual[detail] ?? 0)),
  );

/** Of twins, the saved one with the figures on the sheet, and its deal if one has that too. */
function listedHands(copy: Copy): Map<CopyHand, FileHand> {
  const listed = new Map<CopyHand, FileHand>();
  for (const shown of sheetOf(copy).hands) {
    const twins = copy.hands.filter(({ id }) => idsOf(shown).includes(id));
    const alike = twins.filter(({ sides }) => playOf(sides) === playOf(shown.sides));
    const dealt = alike.filter(
      (hand) => hand.dealer === shown.dealer && hand.trump === shown.trump,
    );
    const [saved] = [...dealt, ...alike, shown];
    listed.set(saved, withPlayers(copy, { ...saved, place: shown.place }));
  }
  return listed;
}

function withSeatsNamedApart(named: Copy): Copy {
  const leavers = named.stints.map(({ person }) => person);
  return { ...named, seated: toldApart(named.seated, leavers) };
}

/** The match as it stands. Its only history is which seats are one player's. */
export function writeAlone(named: Copy): Fields {
  const copy = withSeatsNamedApart(named);
  const history = filled({ same_player: samePlayer(named.seated, copy.seated) });
  return { ...writeMatch(matchOf(copy)), ...filled({ history }) };
}

export function writeFiled(named: Copy): Fields {
  const copy = withSeatsNamedApart(named);
  const { seated: players, hands } = copy;
  const shown = listedHands(copy);
  const byId = (fieldsOf: (hand: CopyHand, at: number) => unknown): Fields =>
    filled(Object.fromEntries(hands.map((hand, at) => [hand.id, fieldsOf(hand, at)])));
  const history = filled({
    abandoned: copy.abandoned,
    next_dealer: players[copy.next_dealer ?? -1],
    next_trump: copy.next_trump,
    deleted_hands: hands.flatMap((hand, position) =>
      shown.has(hand) ? [] : { position, hand: writeHand(withPlayers(copy, hand), players) },
    ),
    corrections: byId((hand) =>
      hand.corrections.map((past, index) => ({
        ...(past.at && { at: `${past.at}+00:00` }),
        ...(past.edits !== index && { edits: past.edits }),
        before: writeHand(past, players),
      })),
    ),
    rematch: copy.rematch,
    turned: copy.turned,
    sitting_out: copy.sitting_out,
    departed: copy.departed,
    same_player: samePlayer(named.seated, players),
    stints: copy.stints.map(({ seat, until, person }) => ({
      seat: players[seat],
      until,
      name: person,
    })),
    edits: otherThan(usualEdits(copy), copy.edits),
    hands: byId((hand, at) =>
      filled({
        place: !same(hand.place, placeBetween(hands[at - 1]?.place, undefined)) && hand.place,
        state: hand.state !== (shown.has(hand) ? "live" : "deleted") && hand.state,
        twins: hand.twins,
        replacements: hand.replacements,
        edits: otherThan(usualHandEdits(hand.corrections, hand.state), hand.edits),
      }),
    ),
  });
  if (copy.deletion_saw) history.deletion_saw = copy.deletion_saw;
  return {
    ...writeMatch({ ...copy, players, hands: [...shown.values()] }),
    ...filled({ history }),
  };
}

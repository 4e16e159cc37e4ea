// The way out of a clash between the hands of two different matches.
import type { JSX } from "preact";
import { changeGroupAndMatches, heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { parted, secondId } from "../../ledger/parting";
import { ask } from "../../ui/ask";
import { MatchSides } from "../../ui/match-list";
import { namesOf } from "../../ui/names";
import { go } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { summary } from "../../ui/played";
import { unlessRefused } from "../../ui/refusals";
import { _ } from "../../ui/words";

const outcomeOf = (copy: Copy): JSX.Element => (
  <span class="match" key={copy.id}>
    <MatchSides {...summary(copy)} names={namesOf(summary(copy).players)} />
  </span>
);

async function part(copy: Copy): Promise<void> {
  const second = secondId(copy);
  const proposal = parted(copy, heldMatch(second)) ?? [];
  const choices = [[_("Count them as two matches"), true], [_("Cancel")]] as const;
  if (!(await ask(_("Are these the two matches?"), proposal.map(outcomeOf), choices))) return;
  const done = await unlessRefused(() =>
    changeGroupAndMatches([copy.id, second], (group, held) => ({
      group,
      matches: parted(held.get(copy.id) ?? copy, held.get(second)) ?? [],
    })),
  );
  if (done) go(`/evening?date=${summary(copy).evening}`);
}

export const TwoMatches = ({ copy }: { copy: Copy }): JSX.Element => (
  <Button data-once onClick={() => void part(copy)}>
    {_("These are two matches")}
  </Button>
);

import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { day } from "../../ui/dates";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { sheetPath } from "../../ui/navigation";
import { joinNames } from "../../ui/phrases";
import type { Card } from "../../ui/picture/card";
import { ShareCard } from "../../ui/picture/share-card";
import { summary } from "../../ui/played";
import type { MatchProps } from "../../ui/route";
import { SendLink } from "../../ui/sending/send-link";
import { _ } from "../../ui/words";

function matchCard(copy: Copy): Card {
  const { players, totals, hands, winners, rubik, finished } = summary(copy);
  const names = namesOf(players);
  const count = hands.length;
  const headline = copy.deleted
    ? _("This match was deleted.")
    : finished
      ? _("%(names)s won!", { names: joinNames(winners, names) })
      : copy.abandoned
        ? _("This match was abandoned.")
        : _("The score so far");
  return {
    headline,
    footer: day(copy.started) + (copy.result ? "" : ` · ${_("Hands: %(count)s", { count })}`),
    fileName: `kanasta-${copy.started.slice(0, 10)}`,
    rows: teams(totals.length)
      .sort(([a], [b]) => totals[b] - totals[a])
      .map((seats) => ({
        names: joinNames(seats, names),
        figure: formatPoints(totals[seats[0]]),
        won: !copy.deleted && winners.includes(seats[0]),
        rubik: !copy.deleted && rubik.includes(seats[0]),
      })),
  };
}

export const ShareScreen = ({ copy }: MatchProps): JSX.Element => (
  <Frame title={_("Share")} back={sheetPath(copy)}>
    <ShareCard card={matchCard(copy)} />
    <SendLink copy={copy} />
    <p class="hint">
      {_(
        "None of these lets anyone into the group. To put the score sheet on paper, print its page.",
      )}
    </p>
  </Frame>
);

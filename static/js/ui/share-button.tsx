// Share, for a table, an evening or a card.
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Line, playerTable } from "../rules/league";
import { isAbandoned, type Summary } from "../stats/summary";
import { championsOf } from "../stats/year";
import { eveningName } from "./dates";
import { heldOn } from "./evenings";
import { measure, measureName, membersOf, wonOf } from "./league-table";
import { nameOf } from "./names";
import { BottomSheet } from "./parts/bottom-sheet";
import { Button, type ButtonKind, IconButton } from "./parts/button";
import type { Card } from "./picture/card";
import { ShareCard } from "./picture/share-card";
import { SendLink } from "./sending/send-link";
import { _ } from "./words";

interface Table {
  lines: Line[];
  byPoints: boolean;
  period: string;
  matches: Summary[];
}

type Subject = { evening: string } | { table: Table } | { card: Card };

const tableCard = (lines: Line[], byPoints: boolean, period: string): Card => ({
  headline: _("League table"),
  footer: `${period} · ${measureName(byPoints)}`,
  fileName: "kanasta-league",
  rows: lines.map((line) => ({
    names: `${line.rank}. ${membersOf(line)}`,
    figure: measure(line, byPoints),
    detail: line.played ? wonOf(line) : undefined,
    won: championsOf(lines, byPoints).includes(line),
  })),
});

function Contents({ subject }: { subject: Subject }): JSX.Element {
  if ("card" in subject) return <ShareCard card={subject.card} />;
  if ("evening" in subject) {
    const played = heldOn(subject.evening).filter((match) => !isAbandoned(match));
    const card = tableCard(playerTable(played, true, nameOf), true, eveningName(subject.evening));
    return (
      <>
        <ShareCard card={card} />
        <SendLink evening={subject.evening} />
      </>
    );
  }
  const { lines, byPoints, period, matches } = subject.table;
  return (
    <>
      <ShareCard card={tableCard(lines, byPoints, period)} />
      <SendLink period={{ name: period, matches: matches.map(({ copy }) => copy) }} />
    </>
  );
}

interface Props {
  subject: Subject;
  iconOnly?: boolean;
  kind?: ButtonKind;
  small?: boolean;
}

export function ShareButton({ subject, iconOnly, ...look }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const acting = { icon: Share2, "data-act": "share", onClick: () => setOpen(true) };
  return (
    <>
      {iconOnly ? (
        <IconButton {...acting} label={_("Share")} />
      ) : (
        <Button {...acting} {...look}>
          {_("Share")}
        </Button>
      )}
      {open && (
        <BottomSheet id="share" title={_("Share")} onClose={() => setOpen(false)}>
          <Contents subject={subject} />
        </BottomSheet>
      )}
    </>
  );
}

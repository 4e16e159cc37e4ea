// What a link or a copy holds, drawn without storing any of it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../formats/link";
import type { Copy } from "../../ledger/copy";
import type { GroupValue } from "../../ledger/group";
import { creditedPlayers, recordOf } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import { standing } from "../../rules/standings";
import { whenPlayed } from "../../ui/dates";
import { Hands } from "../../ui/hands";
import { RankedTable } from "../../ui/league-table";
import { MatchSides } from "../../ui/match-list";
import { namesOf } from "../../ui/names";
import { Button, Buttons } from "../../ui/parts/button";
import { Panel } from "../../ui/parts/panel";
import { together } from "../../ui/phrases";
import { tableOf } from "../../ui/sending/message";
import { _ } from "../../ui/words";
import * as css from "./copies.module.css";

const SHEETS_AT_A_TIME = 12;

export function Preview({ link: { replica, evening } }: { link: Link }): JSX.Element {
  const { group } = replica;
  const all: Copy[] = replica.matches.filter(({ deleted }) => !deleted);
  const [shown, setShown] = useState(SHEETS_AT_A_TIME);
  const belongs = ({ started }: Copy): boolean => !evening || eveningOf(started) === evening;
  const subject = all.filter(belongs);
  const table = evening || all.length > 1 ? tableOf(group, subject, Boolean(evening)) : [];
  const copies = [...subject, ...all.filter((copy) => !belongs(copy))];
  return (
    <>
      {table.length > 0 && (
        <Panel>
          <RankedTable
            lines={table}
            byPoints={Boolean(evening)}
            label={({ members }) => together(namesOf(members, group))}
          />
        </Panel>
      )}
      {copies
        .slice(0, shown)
        .map((copy, at) => [
          at === subject.length && <h2>{_("From other evenings")}</h2>,
          <Sheet key={copy.id} group={group} copy={copy} />,
        ])}
      {copies.length > shown && (
        <Buttons>
          <Button onClick={() => setShown(shown + SHEETS_AT_A_TIME)}>{_("Show more")}</Button>
        </Buttons>
      )}
    </>
  );
}

function Sheet({ group, copy }: { group: GroupValue; copy: Copy }): JSX.Element {
  const result = standing(recordOf(copy));
  return (
    <article class={css.match} data-linked-match>
      <div class="list">
        <div class="match">
          <span class="match-head">
            <span>{whenPlayed(copy)}</span>
            {!result.finished && <b>{copy.abandoned ? _("Abandoned") : _("Still playing")}</b>}
          </span>
          <MatchSides {...result} names={namesOf(creditedPlayers(copy), group)} />
          {copy.note && <span class={`hint ${css.note}`}>{copy.note}</span>}
        </div>
      </div>
      {!copy.result && <Hands group={group} copy={copy} result={result} writable={false} />}
    </article>
  );
}

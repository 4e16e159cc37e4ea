// The group's players, each leading to their name.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { knownPlayers, suspendedMerges } from "../../device/group";
import { recall, remember } from "../../device/memory";
import { Empty } from "../../ui/empty";
import { Frame } from "../../ui/frame";
import { nameOf } from "../../ui/names";
import { Disc } from "../../ui/parts/disc";
import { List, Row } from "../../ui/parts/list";
import { linkTo } from "../../ui/periods";
import { SuspendedMerges } from "../../ui/suspended";
import { _, language } from "../../ui/words";
import { Saved } from "./saved";

const SEEN = "suspended";

export function playersInOrder(): string[] {
  const { compare } = new Intl.Collator(language());
  return knownPlayers().sort((a, b) => compare(nameOf(a), nameOf(b)));
}

export function PlayersScreen(): JSX.Element {
  const players = playersInOrder();
  const pairs = suspendedMerges();
  // Nothing can be done about them, so they are said once.
  const [seen] = useState(recall<string[]>(SEEN) ?? []);
  useEffect(() => remember(SEEN, pairs.map(String)), [String(pairs)]);
  return (
    <Frame title={_("Players")} toast={<Saved />}>
      <SuspendedMerges pairs={pairs.filter((pair) => !seen.includes(String(pair)))} />
      {players.length ? (
        <>
          <p class="hint">{_("Tap a name to mend it, or to join two spellings of one person.")}</p>
          <List id="players">
            {players.map((player) => (
              <Row
                key={player}
                lead={<Disc name={nameOf(player)} size={36} />}
                title={nameOf(player)}
                href={linkTo("/group/player", { player })}
              />
            ))}
          </List>
        </>
      ) : (
        <Empty heading={_("No players yet")}>
          <p>{_("Names are added when you start a match.")}</p>
        </Empty>
      )}
    </Frame>
  );
}

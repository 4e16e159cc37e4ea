// One player's name and short name, and merging them with another spelling of themselves.
import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mergePlayers, renamePlayers } from "../../device/group";
import { openGroup } from "../../device/phone";
import { latestMatches } from "../../device/store";
import { playerWith } from "../../ledger/group";
import { isInPlay } from "../../ledger/sheet";
import { findName } from "../../rules/names";
import { Refused } from "../../rules/problems";
import { LONGEST_NAME, SHORT_NAME_LENGTH } from "../../rules/values";
import { ask } from "../../ui/ask";
import { Frame } from "../../ui/frame";
import { nameOf, namesOf, playerOf, playersOf } from "../../ui/names";
import { backTo, go, href, sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { Disc, Discs } from "../../ui/parts/disc";
import { TextField } from "../../ui/parts/field";
import { List, Row } from "../../ui/parts/list";
import { Panel } from "../../ui/parts/panel";
import { unlessRefused } from "../../ui/refusals";
import type { ScreenProps } from "../../ui/route";
import { staysTwo } from "../../ui/suspended";
import { lostName } from "../../ui/way-back";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import * as css from "./group.module.css";
import { playersInOrder, PlayersScreen } from "./players";
import { offerUndo } from "./saved";

type Typed = Partial<Record<"name" | "short", string>>;

export function PlayerNameScreen({ query }: ScreenProps): JSX.Element {
  const id = usePlayerAsked(query.get("player") ?? query.get("name"));
  const players = playersInOrder();
  const [changes, setChanges] = useState<Typed>({});
  const lost = { name: lostName(query, "rename", id), short: lostName(query, "short", id) };
  const typed: Typed = { ...lost, ...changes };
  const [picked, setPicked] = useState("");
  const player = playerWith(openGroup(), id);
  if (!player || !players.includes(id)) return <PlayersScreen />;
  const { name, short } = player;
  const others = players.filter((other) => other !== id);
  // Another phone may have merged these very two meanwhile.
  const same = others.find((other) => other === playerOf(picked));
  const playing = latestMatches().find(
    (copy) => playersOf(copy.seated).includes(id) && isInPlay(copy),
  );

  const rename = (who: string, names: Typed): Promise<boolean> =>
    unlessRefused(() => renamePlayers(new Map([[who, names]])));

  async function renamed(): Promise<boolean> {
    const before = openGroup();
    const done = await rename(id, typed);
    if (openGroup() !== before) offerUndo(() => renamePlayers(new Map([[id, { name, short }]])));
    return done;
  }

  async function saved(): Promise<boolean> {
    if (same) return merged(id, same);
    // Mending a typo into a name that is there already means that the two are one.
    const other = players[findName(typed.name ?? name, namesOf(players))] ?? id;
    if (other === id) return renamed();
    return (await merged(id, other)) && rename(other, typed.short ? { short: typed.short } : {});
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await saved()) backTo("/group/players");
  }

  const box = (part: keyof Typed, label: string, value: string, most: number): JSX.Element => (
    <TextField
      label={label}
      name={part}
      autocomplete="off"
      autocapitalize="words"
      maxLength={most}
      value={typed[part] ?? value}
      onValue={(text) => setChanges({ ...changes, [part]: text })}
    />
  );
  const dock = (
    <Button kind="main" type="submit" form="player" data-once>
      {same ? _("Merge") : _("Save")}
    </Button>
  );
  return (
    <Frame title={name} back={["/group/players", _("Players")]} dock={dock}>
      <div class={css.person}>
        <Discs names={namesOf(same ? [id, same] : [id])} size={64} />
      </div>
      <form id="player" onSubmit={(event) => void save(event)}>
        {!same && (
          <Panel>
            {box("name", _("Name"), name, LONGEST_NAME)}
            <p class="hint">
              {_(
                "Renaming gives a player's whole history the new name. It is not for a substitute.",
              )}
            </p>
            {box("short", _("Short name, for narrow columns"), short, SHORT_NAME_LENGTH)}
          </Panel>
        )}
      </form>
      {playing && !same && (
        <List key="seat">
          <Row
            icon={ArrowLeftRight}
            title={_("Someone takes over a seat")}
            href={href(`${sheetPath(playing)}/players`)}
          />
        </List>
      )}
      {others.length > 0 && (
        <Panel key="same" id="same" title={_("Merge with another name")}>
          <Chips>
            {others.map((other) => (
              <Chip
                key={other}
                lead={<Disc name={nameOf(other)} size={26} />}
                chosen={other === same}
                onClick={() => setPicked(other === same ? "" : other)}
              >
                {nameOf(other)}
              </Chip>
            ))}
          </Chips>
        </Panel>
      )}
    </Frame>
  );
}

/** False when nothing was merged. */
async function merged(absorbed: string, kept: string): Promise<boolean> {
  const [name, other] = namesOf([absorbed, kept]);
  const facts = { name, other };
  const sure = await ask(
    _("Are %(name)s and %(other)s the same person?", facts),
    [
      _("Every match of %(name)s goes to %(other)s, and only that name stays.", facts),
      <b>{_("Merging cannot be undone.")}</b>,
    ],
    [[_("No, leave them apart")], [_("Yes, merge them"), true]],
  );
  if (!sure) return false;
  try {
    await mergePlayers(absorbed, kept);
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const id = error.problems[0].place.match;
    if (!id) return unlessRefused(() => Promise.reject(error));
    const mend = await ask(
      staysTwo([name, other]),
      [],
      [[_("Cancel")], [_("Correct that match's players"), true]],
    );
    if (mend) go(`${sheetPath({ id })}/players`);
    return false;
  }
}

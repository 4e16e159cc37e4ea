// What a side did besides laying cards. What is rare is behind More.
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { CANASTAS, type Count, figure, type Flag } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { FIYS } from "../../rules/values";
import { ask, type Choice } from "../../ui/ask";
import { meldsOf } from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import { isUnopened, takesScore } from "../../ui/draft/fields";
import {
  addCanasta,
  countIn,
  cycleFiys,
  setBare,
  takeAway,
  toggleFlag,
  toggleTwos,
  TWOS,
} from "../../ui/draft/taps";
import { focusNext } from "../../ui/focus";
import { figureName, joinNames } from "../../ui/phrases";
import { _, N_ } from "../../ui/words";
import type { View } from "./view";

const TILES = [
  ["clean", N_("Clean")],
  ["dirty", N_("Dirty")],
  ["clean_trump", N_("Clean in trump")],
  ["dirty_trump", N_("Dirty in trump")],
] as const;
const FIY_COUNTS = ["fiys_played", "fiys_unplayed"] as const;

export interface SideProps {
  view: View;
  index: number;
}

const Worth = ({ points }: { points: number }): JSX.Element => <b>{formatPoints(points, true)}</b>;

const isQuiet = ({ view: { draft, parts }, index }: SideProps): boolean =>
  isUnopened(draft.fields, parts[index].name) || takesScore(draft.fields, parts[index].name);

export function CanastaTiles(props: SideProps): JSX.Element {
  const { change, copy, parts, sides } = props.view;
  const [part, side, worth] = [parts[props.index].name, sides[props.index], weights(copy.rules)];
  return (
    <>
      {TILES.map(([name, label]) => (
        <button
          key={name}
          type="button"
          class={side[name] ? "pick on" : "pick"}
          data-add={name}
          disabled={isQuiet(props)}
          onClick={() => change((now) => addCanasta(now, part, name))}
        >
          {_(label)}{" "}
          <small>
            {side[name] && <em>{side[name]}</em>} <Worth points={worth[name]} />
          </small>
        </button>
      ))}
    </>
  );
}

export function PlayTiles(props: SideProps): JSX.Element {
  const { change, copy, draft, parts, sides } = props.view;
  const [part, side] = [parts[props.index].name, sides[props.index]];
  const fiys = figure(side, "fiys_played");
  const rare = [...(meldsOf(draft, part).length ? [] : TWOS), "fiys_unplayed" as const].filter(
    (name) => side[name],
  );
  return (
    <>
      <button
        type="button"
        class={fiys ? "pick on" : "pick"}
        data-cycle="fiys_played"
        disabled={isQuiet(props)}
        onClick={() => change((now) => cycleFiys(now, part, "fiys_played"))}
      >
        {figureName("fiys_played")} <span class="unseen">{fiys}, </span>
        <small>
          <i aria-hidden="true">{"●".repeat(fiys).padEnd(FIYS, "○")}</i>{" "}
          <Worth points={copy.rules.fiy} />
        </small>
      </button>
      <FlagTile {...props} name="went_out" />
      {takeable(props).length ? (
        <TakeTile {...props} />
      ) : (
        <FlagTile {...props} name="never_opened" />
      )}
      <button
        type="button"
        class={rare.length ? "pick on" : "lesser"}
        data-more
        disabled={side.never_opened}
        onClick={() => void offerMore(props)}
      >
        {rare
          .map((name) => (name.endsWith("twos") ? _("Of twos") : figureName(name)))
          .map((label, at) => (figure(side, rare[at]) > 1 ? `${FIYS} × ${label}` : label))
          .join(", ") || `${_("More")}…`}
      </button>
    </>
  );
}

export function FlagTile({ name, ...props }: SideProps & { name: Flag }): JSX.Element {
  const { change, copy, parts, sides } = props.view;
  const side = sides[props.index];
  const out = name === "went_out";
  return (
    <button
      type="button"
      class={side[name] ? "pick on" : "pick"}
      data-toggle={name}
      aria-pressed={Boolean(side[name])}
      disabled={out && isQuiet(props)}
      onClick={() => change((now) => toggleFlag(now, parts[props.index].name, name))}
    >
      {figureName(name)}{" "}
      <small>
        <Worth points={out ? copy.rules.going_out : copy.rules.never_opened * side.seats.length} />
      </small>
    </button>
  );
}

/** What was tapped. A counted canasta goes with its meld. */
function takeable(props: SideProps): Count[] {
  const { draft, parts } = props.view;
  const { name: part } = parts[props.index];
  const names = [...(meldsOf(draft, part).length ? [] : CANASTAS), ...FIY_COUNTS];
  return isQuiet(props) ? [] : names.filter((name) => countIn(draft, part, name));
}

/** A side with a canasta or a fiy has opened, so this takes the place of Never opened. */
function TakeTile(props: SideProps): JSX.Element {
  const { change, parts } = props.view;
  const kinds = takeable(props);
  const fiys = kinds.filter((name) => name.startsWith("fiys")).length;

  async function take(): Promise<void> {
    const choices = kinds.map((name) => [figureName(name), name] as const);
    const kind = kinds[1]
      ? await ask(_("Which one comes off?"), [], [...choices, [_("Cancel")]])
      : kinds[0];
    if (kind) change((now) => takeAway(now, parts[props.index].name, kind));
    focusNext(`[data-part=${parts[props.index].name}] :is([data-take], [data-more])`);
  }

  return (
    <button type="button" class="lesser" data-take data-once onClick={() => void take()}>
      {!fiys
        ? _("Remove canasta")
        : fiys < kinds.length
          ? _("Remove canasta or fiy")
          : _("Remove fiy")}
    </button>
  );
}

async function offerMore(props: SideProps): Promise<void> {
  const { draft, parts, sides, copy, players, change } = props.view;
  const { name: part, seats } = parts[props.index];
  const bare = takesScore(draft.fields, part);
  const choices: Choice<(now: Draft) => Draft>[] = [];
  if (!bare && countIn(draft, part, "fiys_unplayed") < FIYS)
    choices.push([figureName("fiys_unplayed"), (now) => cycleFiys(now, part, "fiys_unplayed")]);
  for (const name of bare || meldsOf(draft, part).length ? [] : TWOS) {
    const label = `${figureName(name)} ${formatPoints(copy.rules[name], true)}`;
    const marked = sides[props.index][name] ? `✓ ${label}` : label;
    choices.push([marked, (now) => toggleTwos(now, part, name)]);
  }
  if (takeable(props).length)
    choices.push([figureName("never_opened"), (now) => toggleFlag(now, part, "never_opened")]);
  choices.push([
    bare ? _("Enter it in full") : figureName("score"),
    (now) => setBare(now, part, !bare),
  ]);
  const chosen = await ask(joinNames(seats, players), [], [...choices, [_("Cancel")]]);
  if (chosen) change(chosen);
}

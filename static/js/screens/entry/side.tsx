// One side's card: what it scores, its tiles and its fields.
import type { JSX } from "preact";
import { isUnopened, takesScore, typedIn } from "./draft/fields";
import { activeField, addCanasta, chooseField, cycleFiys, setBare } from "./draft/taps";
import { toggleFlag, toggleTwos, TWOS } from "./draft/taps";
import { formatPoints } from "../../rules/points";
import { CANASTAS, figure, type Flag } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { FIYS } from "../../rules/values";
import { ask } from "../kit/ask";
import { figureName, joinNames } from "../kit/phrases";
import { _, N_ } from "../kit/words";
import { Field } from "./field";
import { isMistyped } from "./note";
import { Outcome } from "./outcome";
import { colourOf, type View } from "./view";

const TILES = [
  ["clean", N_("Clean"), N_("canasta")],
  ["dirty", N_("Dirty"), N_("canasta")],
  ["clean_trump", N_("Clean"), N_("trump")],
  ["dirty_trump", N_("Dirty"), N_("trump")],
] as const;
const FIY_TILES = ["fiys_played", "fiys_unplayed"] as const;

interface Props {
  view: View;
  index: number;
}

export function SideCard({ view, index, bare }: Props & { bare: boolean }): JSX.Element {
  const { draft, parts, players, problems } = view;
  const { name: part, seats } = parts[index];
  const unopened = isUnopened(draft.fields, part);
  return (
    <div
      class={`pad-side ${colourOf(view, index)}`}
      data-part={part}
      role="group"
      aria-label={joinNames(seats, players)}
    >
      <Outcome view={view} index={index} />
      {!bare && <Tiles view={view} index={index} />}
      {parts.length === 3 && <FlagTile view={view} index={index} name="never_opened" />}
      {typedIn(draft.fields, part).map((name) => (
        <Field
          key={name}
          view={view}
          name={name}
          label={name === "score" ? _("Score") : figureName(name)}
          text={draft.fields[`${part}-${name}`] ?? ""}
          active={activeField(draft) === `${part}-${name}`}
          invalid={problems.some(
            (found) =>
              isMistyped(found) && found.place.side === index + 1 && found.place.field === name,
          )}
          disabled={unopened}
          choose={(now) => chooseField(now, `${part}-${name}`)}
        />
      ))}
    </div>
  );
}

const Worth = ({ points }: { points: number }): JSX.Element => <b>{formatPoints(points, true)}</b>;

const isQuiet = ({ view: { draft, parts }, index }: Props): boolean =>
  isUnopened(draft.fields, parts[index].name) || takesScore(draft.fields, parts[index].name);

function Tiles(props: Props): JSX.Element {
  const { view, index } = props;
  const { change, copy, parts, sides } = view;
  const [part, side, worth, quiet] = [
    parts[index].name,
    sides[index],
    weights(copy.rules),
    isQuiet(props),
  ];
  const twos = TWOS.find((name) => side[name]);
  return (
    <>
      {TILES.map(([name, kind, caption]) => (
        <button
          type="button"
          class={side[name] ? "pick on" : "pick"}
          data-add={name}
          disabled={quiet}
          onClick={() => change((now) => addCanasta(now, part, name))}
        >
          <span>
            {side[name] && <em>{side[name]}</em>} {_(kind)}
          </span>{" "}
          <small>
            {_(caption)} <Worth points={worth[name]} />
          </small>
        </button>
      ))}
      <button
        type="button"
        class="lesser"
        data-take
        disabled={!CANASTAS.some((name) => side[name])}
        onClick={() => void takeCanasta(props)}
      >
        − {_("canasta")}
      </button>
      <button
        type="button"
        class={twos ? "pick on" : "lesser"}
        data-more
        disabled={side.never_opened}
        onClick={() => void offerMore(props)}
      >
        {twos ? (
          <>
            {_("Of twos")}{" "}
            <small>
              <Worth points={worth[twos]} />
            </small>
          </>
        ) : (
          `${_("More")}…`
        )}
      </button>
      {FIY_TILES.map((name) => (
        <button
          type="button"
          class={side[name] ? "pick on" : "pick"}
          data-cycle={name}
          disabled={quiet}
          onClick={() => change((now) => cycleFiys(now, part, name))}
        >
          {figureName(name)} <span class="unseen">{figure(side, name)}, </span>
          <small>
            <i aria-hidden="true">{"●".repeat(figure(side, name)).padEnd(FIYS, "○")}</i>{" "}
            <Worth points={worth[name]} />
          </small>
        </button>
      ))}
      <FlagTile {...props} name="went_out" />
      <FlagTile {...props} name="never_opened" />
    </>
  );
}

function FlagTile({ name, ...props }: Props & { name: Flag }): JSX.Element {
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

/** It asks only when the side has more than one kind. */
async function takeCanasta({ view: { change, parts, sides }, index }: Props): Promise<void> {
  const kinds = CANASTAS.filter((name) => sides[index][name]);
  const choices = kinds.map((name) => [figureName(name), name] as const);
  const kind = kinds[1]
    ? await ask(_("Which one comes off?"), [], [...choices, [_("Cancel")]])
    : kinds[0];
  if (kind) change((now) => addCanasta(now, parts[index].name, kind, -1));
}

async function offerMore({ view, index }: Props): Promise<void> {
  const { name: part, seats } = view.parts[index];
  const bare = takesScore(view.draft.fields, part);
  const twos = (bare ? [] : TWOS).map((name) => {
    const label = `${figureName(name)} ${formatPoints(view.copy.rules[name], true)}`;
    return [view.sides[index][name] ? `✓ ${label}` : label, name] as const;
  });
  const chosen = await ask<(typeof TWOS)[number] | "score">(
    joinNames(seats, view.players),
    [],
    [...twos, [bare ? _("Enter it in full") : figureName("score"), "score"], [_("Cancel")]],
  );
  if (!chosen) return;
  view.change((now) =>
    chosen === "score" ? setBare(now, part, !bare) : toggleTwos(now, part, chosen),
  );
}

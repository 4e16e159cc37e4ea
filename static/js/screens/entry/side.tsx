// One side's card: what it scores, its tiles and its fields.
import type { JSX } from "preact";
import { isUnopened, typedIn } from "../../ui/draft/fields";
import { activeField } from "../../ui/draft/taps";
import { figureName, joinNames } from "../../ui/phrases";
import { _ } from "../../ui/words";
import { Field } from "./field";
import { isMistyped } from "./note";
import { Outcome } from "./outcome";
import { CanastaTiles, FlagTile, PlayTiles, type SideProps } from "./tiles";
import { colourOf } from "./view";

export function SideCard({ bare, ...props }: SideProps & { bare: boolean }): JSX.Element {
  const { view, index } = props;
  const { draft, parts, players, problems } = view;
  const { name: part, seats } = parts[index];
  return (
    <div
      class={`pad-side ${colourOf(view, index)}`}
      data-part={part}
      role="group"
      aria-label={joinNames(seats, players)}
    >
      <Outcome {...props} />
      {!bare && [<CanastaTiles key="canastas" {...props} />, <PlayTiles key="play" {...props} />]}
      {parts.length === 3 && <FlagTile {...props} name="never_opened" />}
      {typedIn(draft.fields, part).map((name) => (
        <Field
          key={name}
          view={view}
          part={part}
          name={name}
          label={name === "score" ? _("Score") : figureName(name)}
          active={activeField(draft) === `${part}-${name}`}
          invalid={problems.some(
            (found) =>
              isMistyped(found) && found.place.side === index + 1 && found.place.field === name,
          )}
          disabled={isUnopened(draft.fields, part)}
        />
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { CARD_KINDS, chooseKind, countOf, KINDS, overcounted } from "./draft/counter";
import { formatPoints } from "../../rules/points";
import { figureName, joinNames } from "../kit/phrases";
import { _, N_ } from "../kit/words";
import { Field } from "./field";
import { colourOf, type View } from "./view";

const LABELS = { low: N_("Cards 3–7"), high: N_("8–K, 2, joker"), ace: N_("Aces") };

export function CardCounter({ view }: { view: View }): JSX.Element {
  const { draft, parts, names } = view;
  const field = draft.counter?.field ?? "";
  const [part, name] = field.split("-");
  const index = parts.findIndex((one) => one.name === part);
  return (
    <div class={`counter ${colourOf(view, index)}`} role="group" aria-labelledby="counter-title">
      <h2 id="counter-title">
        <span class="marked">{joinNames(parts[index].seats, names)}</span>{" "}
        <span>
          {figureName(name)}: <strong>{draft.fields[field] || 0}</strong>
        </span>
      </h2>
      {KINDS.map((kind) => (
        <Field
          view={view}
          name={kind}
          label={`${_(LABELS[kind])} × ${formatPoints(CARD_KINDS[kind])}`}
          text={countOf(draft, kind)}
          active={kind === draft.counter?.kind}
          invalid={overcounted(draft).includes(kind)}
          choose={(now) => chooseKind(now, kind)}
        />
      ))}
    </div>
  );
}

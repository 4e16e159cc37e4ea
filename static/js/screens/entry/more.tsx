// What is rare, behind "…".
import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { FIYS } from "../../rules/values";
import { isCounting, meldsOf } from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import { isUnopened, takesScore } from "../../ui/draft/fields";
import { addOne, countIn, setBare, toggleFlag, TWOS } from "../../ui/draft/taps";
import { classes } from "../../ui/parts/classes";
import { figureName } from "../../ui/phrases";
import { _ } from "../../ui/words";
import { askBySide, type SideChoice } from "./ask-by-side";
import * as css from "./controls.module.css";
import type { Placed, View } from "./view";

type Edit = (now: Draft) => Draft;

function rareChoices({ draft, copy }: View, part: string): SideChoice<Edit>[] {
  const toggleUnopened: Edit = (now) => toggleFlag(now, part, "never_opened");
  const bare = takesScore(draft.fields, part);
  if (bare) return [{ label: _("Enter it in full"), value: (now) => setBare(now, part, false) }];
  if (isUnopened(draft.fields, part)) return [{ label: _("They did open"), value: toggleUnopened }];

  const choices: SideChoice<Edit>[] = [];
  if (countIn(draft, part, "fiys_unplayed") < FIYS)
    choices.push({
      label: figureName("fiys_unplayed"),
      value: (now) => addOne(now, part, "fiys_unplayed"),
    });
  for (const name of meldsOf(draft, part).length ? [] : TWOS)
    choices.push({
      label: figureName(name),
      hint: formatPoints(copy.rules[name]),
      value: (now) => addOne(now, part, name),
    });
  if (isCounting(draft)) choices.push({ label: figureName("never_opened"), value: toggleUnopened });
  return [...choices, { label: figureName("score"), value: (now) => setBare(now, part, true) }];
}

export function MoreButton({ view, ...props }: { view: View } & Placed): JSX.Element {
  async function offer(): Promise<void> {
    const choices = view.parts.map(({ name }) => rareChoices(view, name));
    const edit = await askBySide(_("More"), view, choices, [[_("Cancel"), undefined, "quiet"]]);
    if (edit) view.change(edit);
  }

  return (
    <button
      type="button"
      class={classes(css.key, props.class)}
      style={props.style}
      data-more
      aria-label={_("More")}
      onClick={() => void offer()}
    >
      <Ellipsis size={20} />
    </button>
  );
}

// The four things that a scorer does on a first evening.
import { Pencil, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { Frame } from "../../ui/frame";
import { previousPath } from "../../ui/navigation";
import { Discs } from "../../ui/parts/disc";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { _, N_ } from "../../ui/words";
import * as css from "./first-evening.module.css";

const FRIENDS = ["Ali", "Can"];

const STEPS = [
  {
    heading: N_("Start a match"),
    text: N_("Write each name where that player sits. Those who sit opposite are partners."),
    Picture: () => <Discs names={FRIENDS} among={FRIENDS} size={32} />,
  },
  {
    heading: N_("Enter each hand"),
    text: N_(
      "Tap “Enter hand” and fill in what each side made; the app adds it up. If you have added up yourself, choose Scores at the top.",
    ),
    Picture: () => (
      <Fan>
        {["7H", "7S"].map((card) => (
          <PlayingCard key={card} card={card} size="small" />
        ))}
      </Fan>
    ),
  },
  {
    heading: N_("Correct a slip"),
    text: N_("Tap Undo straight after saving. Later, tap that hand on the sheet, then Correct."),
    Picture: () => <Pencil size={30} />,
  },
  {
    heading: N_("Send the result"),
    text: N_("When the match is won, tap Share and send the picture and the message to your chat."),
    Picture: () => <Share2 size={30} />,
  },
];

export function FirstEvening(): JSX.Element {
  const before = previousPath();
  return (
    <Frame title={_("The first evening")} back={before ? [before, _("Back")] : undefined}>
      <ol class={css.steps}>
        {STEPS.map(({ heading, text, Picture }, at) => (
          <li key={heading}>
            <span class={css.picture} data-surface="felt" aria-hidden="true">
              <Picture />
            </span>
            <div class={css.words}>
              <h2>
                {at + 1}. {_(heading)}
              </h2>
              <p>{_(text)}</p>
            </div>
          </li>
        ))}
      </ol>
      <p class="hint">{_("No signal? Play on. Every hand is kept on this phone.")}</p>
    </Frame>
  );
}

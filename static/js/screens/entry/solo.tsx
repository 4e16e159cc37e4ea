// Among three, a hand begins with who played alone.
import type { JSX } from "preact";
import { NO_SOLO } from "../../ui/draft/fields";
import { Disc } from "../../ui/parts/disc";
import { fitting } from "../../ui/parts/fitting";
import { _ } from "../../ui/words";
import * as css from "./solo.module.css";

interface Props {
  players: string[];
  solo: string | undefined;
  choose: (solo: string) => void;
}

export function SoloStep({ players, solo, choose }: Props): JSX.Element {
  const choice = (value: string) => ({
    "data-solo": value,
    "aria-pressed": value === solo,
    onClick: () => choose(value),
  });
  return (
    <div class={css.solos} role="group" aria-labelledby="solos-title" data-once>
      <h2 id="solos-title">{_("Who was solo?")}</h2>
      {players.map((name, seat) => (
        <button key={seat} type="button" class={css.player} {...choice(String(seat))}>
          <Disc name={name} size={48} />
          <b style={fitting(name)}>{name}</b>
        </button>
      ))}
      <button type="button" class={css.nobody} {...choice(NO_SOLO)}>
        {_("Nobody took a fiy")}
      </button>
    </div>
  );
}

// A canasta of twos is the rarest thing in the game, so saving one gets a moment.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Copy } from "../../ledger/copy";
import { JOKER } from "../../rules/cards";
import { type Feat, twosCanastas } from "../../stats/records";
import { headlineOf } from "../../ui/finding-words";
import { announced } from "../../ui/notice";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { summary } from "../../ui/played";
import * as css from "./twos.module.css";

const MOMENT = 2800;
const SIX_TWOS = ["2S", "2H", "2C", "2D", "2S", "2H"];

function newTwos(before: Copy, after: Copy): Feat | undefined {
  const [had, has] = [before, after].map((copy) => twosCanastas([summary(copy)]));
  if (has.length <= had.length) return undefined;
  return has.find(({ hand }) => !had.some((old) => old.hand === hand)) ?? has[0];
}

export function TwosMoment({ copy }: { copy: Copy }): JSX.Element | null {
  const latest = announced(copy.id);
  const [past, setPast] = useState<typeof latest>();
  const feat = latest?.before && latest.after && newTwos(latest.before, latest.after);
  useEffect(() => {
    if (!feat) return;
    const timer = setTimeout(() => setPast(latest), MOMENT);
    return () => clearTimeout(timer);
  }, [latest]);
  if (!feat || past === latest) return null;
  return (
    <div class={css.moment} data-surface="felt" data-twos role="status">
      <Fan aria-hidden="true">
        {[...SIX_TWOS, feat.value ? "2C" : JOKER].map((card, index) => (
          <PlayingCard key={index} card={card} />
        ))}
      </Fan>
      <b>{headlineOf({ kind: "twos", players: feat.players, value: 1 })}</b>
    </div>
  );
}

// What another phone has changed under this one, with a way to apply this phone's version again.
import type { JSX } from "preact";
import { playerNamed } from "../../device/group";
import { acceptOverruling, overruledIn, overruledMatches } from "../../device/overruled";
import { changeMatch, heldMatch, phone } from "../../device/store";
import { stillChanged } from "../../ledger/changes";
import type { Copy } from "../../ledger/copy";
import { appliedAgain, type Overruled as Loss } from "../../ledger/overruling";
import { Refused } from "../../rules/problems";
import { ask } from "../kit/ask";
import { day } from "../kit/dates";
import { focusNext } from "../kit/focus";
import { currentPath, href, sheetPath } from "../kit/navigation";
import { announce } from "../kit/notice";
import { _ } from "../kit/words";
import { lineOf } from "./change-lines";

/** Under the players' present names, since a rename overrules nothing. */
function lossesIn(copy: Copy): Loss[] {
  const losses = overruledIn(copy).map((loss) => {
    if (loss.kind !== "seat") return loss;
    const stints = loss.was.stints.map((stint) => ({ ...stint, name: playerNamed(stint.name) }));
    return { ...loss, was: { stints, holder: playerNamed(loss.was.holder) } };
  });
  return losses.length ? stillChanged(copy, losses) : losses;
}

function leave(copy: Copy): void {
  acceptOverruling(copy);
  phone.changed();
  focusNext(".dock .primary");
}

async function applyAgain(copy: Copy, own: Loss[]): Promise<void> {
  try {
    await changeMatch(copy.id, (now) => appliedAgain(now, own));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const why = _("It no longer fits the rest of the match. Please correct it by hand.");
    return ask<never>(_("This cannot be saved yet"), [why], [[_("Go back and mend it")]]);
  }
  announce({ match: copy.id, text: _("This phone's version stands again.") });
  leave(heldMatch(copy.id) ?? copy);
}

/** A clash is left to `Clashes`. */
export function Overruled({ copy }: { copy: Copy }): JSX.Element | null {
  const losses = lossesIn(copy).filter(({ kind }) => kind !== "clash");
  if (!losses.length) return null;
  const own = losses.filter((loss) => loss.own);
  return (
    <section id="overruled" class="notice error clash" role="alert">
      <h2>{_("Changed on another phone")}</h2>
      {losses.map((loss) => (
        <p>{lineOf(copy, loss)}</p>
      ))}
      <div class="buttons">
        <button class="button" data-once onClick={() => leave(copy)}>
          {_("Leave it so")}
        </button>
        {own.length > 0 && phone.group?.can_write && (
          <button class="button" data-once onClick={() => void applyAgain(copy, own)}>
            {_("Put mine back")}
          </button>
        )}
      </div>
    </section>
  );
}

/** On other screens, leads to a match in which this phone lost a change, or the winner changed. */
export function OverruledElsewhere(): JSX.Element | null {
  const copy = overruledMatches()
    .flatMap((id) => heldMatch(id) ?? [])
    .filter((held) => currentPath() !== sheetPath(held))
    .find((held) => lossesIn(held).some(({ own, kind }) => own || kind === "winner"));
  if (!copy) return null;
  return (
    <p id="overruled-elsewhere" class="notice warning">
      <a href={href(sheetPath(copy))}>
        {_("Another phone changed the match of %(date)s. See what.", { date: day(copy.started) })}
      </a>
    </p>
  );
}

// What another phone has changed under this one, with a way to apply this phone's version again.
import type { JSX } from "preact";
import { changeSeats, openGroup } from "../device/group";
import { acceptOverruling, overruledIn, overruledMatches } from "../device/overruled";
import { acceptLostDetails, lostDetails, lostMerges, withOwnDetails } from "../device/own-details";
import { editGroup, type Group, heldMatch, phone } from "../device/store";
import type { Copy } from "../ledger/copy";
import { appliedAgain, type Overruled as Loss } from "../ledger/overruling";
import { Refused } from "../rules/problems";
import { ask } from "./ask";
import { groupLines, lineOf } from "./change-lines";
import { day } from "./dates";
import { focusNext } from "./focus";
import { currentPath, href, sheetPath } from "./navigation";
import { announce } from "./notice";
import { unlessRefused } from "./refusals";
import { staysTwo } from "./suspended";
import { _ } from "./words";

function leave(copy: Copy): void {
  acceptOverruling(copy);
  phone.changed();
  focusNext(".dock .primary");
}

async function applyAgain(copy: Copy, own: Loss[]): Promise<void> {
  try {
    await changeSeats(copy.id, [], (group, now) => appliedAgain(group, now, own));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const why = _("It no longer fits the rest of the match. Please correct it by hand.");
    return ask<never>(_("This cannot be saved yet"), [why], [[_("Go back and mend it")]]);
  }
  announce({ match: copy.id, text: _("This phone's version stands again.") });
  leave(heldMatch(copy.id) ?? copy);
}

interface LossProps {
  lines: string[];
  leave: () => void;
  putBack: (() => Promise<unknown>) | false;
}

const Losses = ({ lines, leave, putBack }: LossProps): JSX.Element | null =>
  lines.length ? (
    <section class="notice error clash overruled" role="alert">
      <h2>{_("Changed on another phone")}</h2>
      {[...new Set(lines)].map((line) => (
        <p>{line}</p>
      ))}
      <div class="buttons" data-once>
        <button class="button" onClick={leave}>
          {_("Leave it so")}
        </button>
        {putBack && phone.group?.can_write && (
          <button class="button" onClick={() => void putBack()}>
            {_("Put mine back")}
          </button>
        )}
      </div>
    </section>
  ) : null;

/** A clash is left to `Clashes`. */
export function Overruled({ copy }: { copy: Copy }): JSX.Element {
  const losses = overruledIn(copy).filter(({ kind }) => kind !== "clash");
  const own = losses.filter((loss) => loss.own);
  return (
    <Losses
      lines={losses.map((loss) => lineOf(openGroup(), copy, loss))}
      leave={() => leave(copy)}
      putBack={own.length > 0 && (() => applyAgain(copy, own))}
    />
  );
}

/** The group's name, rules and players' names. */
export function OverruledDetails({ group }: { group: Group }): JSX.Element {
  function accept(): void {
    acceptLostDetails(phone.group ?? group);
    phone.changed();
    focusNext("main");
  }
  const putBack = async (): Promise<unknown> =>
    (await unlessRefused(() => editGroup(withOwnDetails))) && accept();
  const lost = lostDetails(group).flatMap(groupLines);
  return (
    <Losses
      lines={[...lost, ...lostMerges(group).map(staysTwo)]}
      leave={accept}
      putBack={lost.length > 0 && putBack}
    />
  );
}

/** On other screens, leads to a match in which this phone lost a change, or the winner changed. */
export function OverruledElsewhere(): JSX.Element | null {
  const copy = overruledMatches()
    .flatMap((id) => heldMatch(id) ?? [])
    .filter((held) => currentPath() !== sheetPath(held))
    .find((held) => overruledIn(held).some(({ own, kind }) => own || kind === "winner"));
  if (!copy) return null;
  return (
    <p id="overruled-elsewhere" class="notice warning">
      <a href={href(sheetPath(copy))}>
        {_("Another phone changed the match of %(date)s. See what.", { date: day(copy.started) })}
      </a>
    </p>
  );
}

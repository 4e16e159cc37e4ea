import type { JSX } from "preact";
import { openCopy } from "../../device/pocket";
import { phone } from "../../device/store";
import type { Link } from "../../files/link";
import { ask } from "../kit/ask";
import { Frame } from "../kit/frame";
import { go } from "../kit/navigation";
import { _ } from "../kit/words";
import { eveningName } from "./message";
import { Preview } from "./preview";

const askToUpdate = (count: number): Promise<boolean | undefined> =>
  ask(
    _("The file has a later copy of %(count)s of these matches", { count }),
    [],
    [[_("Bring them up to date"), true], [_("Add only the new ones")]],
  );

export function Review({ archive, evening }: Link & { payload?: string }): JSX.Element {
  const take = (): void => void openCopy(archive, askToUpdate).then(() => go("/matches"));
  return (
    <Frame title={evening ? eveningName(evening) : _("Matches")}>
      <Preview copies={archive.matches.filter(({ deleted }) => !deleted)} byPoints={!!evening} />
      {phone.pocket && (
        <div class="dock">
          <button class="button primary" data-act="take-link" data-once onClick={take}>
            {_("Add to my matches")}
          </button>
        </div>
      )}
    </Frame>
  );
}

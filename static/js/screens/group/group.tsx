// The pocket edition's own page: copies, names, house rules, and what a server would add.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  askForLastingStorage,
  openCopy,
  pocketGroup,
  saveCopy,
  uncopied,
} from "../../device/pocket";
import { allMatches, phone } from "../../device/store";
import { changeGroup } from "../../device/group";
import { cleanName } from "../../rules/names";
import { Refused, refuseOver } from "../../rules/problems";
import { GROUP_NAME_LENGTH, IMPORT_BYTES } from "../../rules/values";
import { ask } from "../kit/ask";
import { Frame } from "../kit/frame";
import { href } from "../kit/navigation";
import { _ } from "../kit/words";
import { fileRefusal } from "../copies/file-refusals";

const askToUpdate = (count: number): Promise<boolean | undefined> =>
  ask(
    _("The file has a later copy of %(count)s of these matches", { count }),
    [_("Bringing them up to date undoes nothing. Where both have moved on, both are kept.")],
    [[_("Bring them up to date"), true], [_("Add only the new ones")]],
  );

async function open(file: File): Promise<void> {
  let [title, lines] = [_("The copy is opened"), [""]];
  try {
    refuseOver(IMPORT_BYTES, file.size, "large_file");
    const report = await openCopy(new Uint8Array(await file.arrayBuffer()), askToUpdate);
    lines = [
      _(
        "Matches added: %(added)s. Brought up to date: %(updated)s. Left as they were: %(skipped)s.",
        report,
      ),
    ];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    [title, lines] = [_("Nothing was imported."), [fileRefusal(error.problems[0])]];
  }
  await ask(title, lines, [[_("Done")]]);
}

export function GroupScreen(): JSX.Element {
  const group = pocketGroup();
  const [lasting, setLasting] = useState(true);
  const [name, setName] = useState<string | undefined>();
  useEffect(() => {
    // The share sheet opens only soon after a tap, so the matches are read beforehand.
    void allMatches();
    if (phone.matches.size) void askForLastingStorage().then(setLasting);
  }, []);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) void open(file).finally(() => (currentTarget.value = ""));
  };
  const rename = (typed: string): void => {
    setName(typed);
    void changeGroup(() => ({ name: cleanName(typed), named: Boolean(cleanName(typed)) }));
  };
  return (
    <Frame title={_("Group")}>
      <h1>{_("Group")}</h1>
      <section class="panel">
        <h2>{_("The matches are on this phone alone")}</h2>
        <p class="hint">
          {_(
            "A copy keeps them safe, and opens on another phone or on a server. Sending it again doubles nothing.",
          )}
        </p>
        {!lasting && (
          <p>
            {_(
              "This browser has not promised to keep them. Add the app to the home screen, and save a copy now and then.",
            )}
          </p>
        )}
        {uncopied() > 0 && (
          <p>{_("Matches changed since the last copy: %(count)s", { count: uncopied() })}</p>
        )}
        <div class="buttons">
          <button class="button primary" data-once onClick={() => void saveCopy()}>
            {_("Save or send a copy")}
          </button>
          <label class="button">
            <input type="file" class="unseen" onChange={chosen} />
            {_("Open a copy")}
          </label>
        </div>
      </section>
      <div class="buttons">
        <a class="button" href={href("/group/players")}>
          {_("Players")}
        </a>
        <a class="button" href={href("/group/rules")}>
          {_("House rules")}
        </a>
      </div>
      <label class="field">
        <span>{_("The group's name")}</span>
        <input
          name="name"
          maxLength={GROUP_NAME_LENGTH}
          value={name ?? (group.named ? group.name : "")}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      </label>
      <section class="panel">
        <h2>{_("What a server would add")}</h2>
        <p class="hint">
          {_(
            "Every phone at the table follows the match live, with more records and with Excel files in and out. To move, open a copy on the server.",
          )}
        </p>
      </section>
    </Frame>
  );
}

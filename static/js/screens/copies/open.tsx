// The page that a link opens. Without one it takes a pasted message, or a copy.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { page } from "../../device/page";
import { phone } from "../../device/store";
import { readGroupFile } from "../../formats/group-file";
import { type Link, linksIn, readLink } from "../../formats/link";
import { type Problem, refuse, refuseOver } from "../../rules/problems";
import { IMPORT_BYTES } from "../../rules/values";
import { Frame } from "../../ui/frame";
import { mayLeave } from "../../ui/leaving";
import { go } from "../../ui/navigation";
import type { ScreenProps } from "../../ui/route";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { openPath } from "./addresses";
import { fileRefusal, orProblem } from "./file-refusals";
import { Review } from "./review";

type Opened = Link | Problem;

// As in scorekeeper/web/links.py.
const KEY_LENGTH = 24;
const JOIN_LINK = /\/join\/([\w-]{0,24})(\?match=[\w-]+)?/i;
const BARE_KEY = /^([\w-]{24})$/;

// A file has no address, so the latest one waits here for `/open?copy=N`.
let chosen: { number: number; opened: Opened } | undefined;

export function OpenScreen({ params, query }: ScreenProps): JSX.Element {
  const payload = phone.pocket ? (params[0] ?? "") : location.hash.slice(1);
  // A chat may have taken the punctuation after the link for part of it.
  const link = useMemo(
    () => payload && orProblem(() => readLink(payload.replace(/[^\dA-Za-z-][^]*/, ""))),
    [payload],
  );
  const number = query.get("copy");
  const opened = link || (number === String(chosen?.number) ? chosen?.opened : undefined);
  if (opened && "replica" in opened)
    return <Review key={payload || number} {...opened} payload={payload} />;
  return <Paste refusal={opened ? fileRefusal(opened) : ""} />;
}

function Paste({ refusal }: { refusal: string }): JSX.Element {
  const [text, setText] = useState("");
  const [complaint, setComplaint] = useState("");

  async function open(): Promise<void> {
    const payloads = linksIn(text);
    const invitation = invitationIn(text);
    setComplaint("");
    if (payloads.length > 1) setComplaint(_("There are several links here. Paste one at a time."));
    else if (payloads[0]) go(openPath(payloads[0]));
    else if (!invitation)
      setComplaint(_("There is no Kanasta link in this. Copy the whole message, and paste it."));
    else if (phone.pocket)
      setComplaint(_("This link joins a group that is kept elsewhere. Open it in the browser."));
    else if (invitation.key.length < KEY_LENGTH) setComplaint(_(REASONS.short_link));
    else if (await mayLeave())
      location.assign(`${page().root}/join/${invitation.key}${invitation.query}`);
  }

  const error = complaint || (refusal && `${refusal} ${_("Nothing has changed here.")}`);
  return (
    <Frame title={_("Open a link or a copy")}>
      {error && (
        <p class="notice error" role="alert">
          {error}
        </p>
      )}
      <form
        class="paste"
        onSubmit={(event) => {
          event.preventDefault();
          void open();
        }}
      >
        <label class="field">
          <span>{_("Paste the link, or the whole message")}</span>
          <textarea
            name="link"
            rows={5}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="buttons">
          <button class="button primary">{_("Open the link")}</button>
        </div>
      </form>
      <div class="buttons">
        <OpenCopy />
      </div>
    </Frame>
  );
}

/** Only the key is used, and only here: one server goes by several addresses. */
function invitationIn(text: string): { key: string; query: string } | undefined {
  const found = JOIN_LINK.exec(text) ?? BARE_KEY.exec(text.trim());
  if (!found) return undefined;
  const [, key, query = ""] = found;
  return { key, query };
}

async function read(file: File): Promise<Opened> {
  // A file that a chat or a cloud drive has yet to download can be chosen, but not read.
  const content = await file
    .slice(0, file.size > IMPORT_BYTES ? 0 : undefined)
    .arrayBuffer()
    .catch(() => undefined);
  return orProblem(() => {
    refuseOver(IMPORT_BYTES, file.size, "large_file");
    if (!content) refuse("bad_json", "file_gone");
    return { replica: readGroupFile(new Uint8Array(content)) };
  });
}

export function OpenCopy(): JSX.Element {
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const opened = await read(file);
    input.value = "";
    chosen = { number: Date.now(), opened };
    go(`/open?copy=${chosen.number}`);
  }
  return (
    <label class="button">
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => void open(currentTarget)}
      />
      {_("Open a copy")}
    </label>
  );
}

// The page that a link opens. Without one it takes a pasted message, or a copy.
import { Link } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { page } from "../../device/page";
import { phone } from "../../device/phone";
import { readLink } from "../../formats/link";
import { linksIn } from "../../formats/pasted";
import { fileRefusal, orProblem } from "../../ui/file-refusals";
import { Frame } from "../../ui/frame";
import { mayLeave } from "../../ui/leaving";
import { go } from "../../ui/navigation";
import { chosenFile, OpenCopy } from "../../ui/open-copy";
import { Button, Buttons } from "../../ui/parts/button";
import { TextArea } from "../../ui/parts/field";
import { List } from "../../ui/parts/list";
import { Notice } from "../../ui/parts/notice";
import type { ScreenProps } from "../../ui/route";
import { openPath } from "../../ui/sending/addresses";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { Answer } from "./answer";
import { Review } from "./review";

// As in scorekeeper/web/links.py.
const KEY_LENGTH = 24;
const JOIN_LINK = /\/join\/([\w-]{0,24})(\?match=[\w-]+)?/i;
const BARE_KEY = /^([\w-]{24})$/;

export function OpenScreen({ params, query }: ScreenProps): JSX.Element {
  const payload = phone.pocket ? (params[0] ?? "") : location.hash.slice(1);
  // A chat may have taken the punctuation after the link for part of it.
  const link = useMemo(
    () => payload && orProblem(() => readLink(payload.replace(/[^\dA-Za-z-][^]*/, ""))),
    [payload],
  );
  const number = query.get("copy");
  const opened = link || chosenFile(number);
  if (!opened || "reason" in opened) return <Paste refusal={opened ? fileRefusal(opened) : ""} />;
  if (opened.request) return <Answer key={payload} request={opened.request} payload={payload} />;
  return <Review key={payload || number} link={opened} payload={payload} />;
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
      {error && <Notice kind="error">{error}</Notice>}
      <form
        id="paste"
        onSubmit={(event) => {
          event.preventDefault();
          void open();
        }}
      >
        <TextArea
          label={_("Paste the link, or the whole message")}
          name="link"
          rows={5}
          value={text}
          onValue={setText}
        />
        <Buttons>
          <Button type="submit" kind="main" icon={Link}>
            {_("Open the link")}
          </Button>
        </Buttons>
      </form>
      <List>
        <OpenCopy />
      </List>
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

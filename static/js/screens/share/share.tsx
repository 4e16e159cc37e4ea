// Share: a picture and a message, with its link where there is one.
import { Download, Image, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { canSend, handOver } from "../../device/share";
import { heldMatch } from "../../device/store";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { eveningOf } from "../../ledger/time";
import { copiesOn } from "../../ui/evenings";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { Panel } from "../../ui/parts/panel";
import { Segmented } from "../../ui/parts/segmented";
import { type Card, cardText } from "../../ui/picture/card";
import { CardPicture } from "../../ui/picture/card-picture";
import { StillComing } from "../../ui/played";
import { type Outcome, SendButton, sendText } from "../../ui/sending/outcome";
import { eveningCard, matchCard, tableCard } from "../../ui/sending/posters";
import { sendEvening, sendMatches } from "../../ui/sending/send-link";
import type { Subject } from "../../ui/sending/ways-out";
import { _ } from "../../ui/words";
import { CopyButton } from "./copy-button";
import * as css from "./share.module.css";

export function Share({ subject }: { subject: Subject }): JSX.Element {
  return (
    <div id="picture" class={css.share}>
      {"copy" in subject ? (
        <MatchOrEvening copy={heldMatch(subject.copy.id) ?? subject.copy} />
      ) : (
        <PictureAndMessage subject={subject} />
      )}
    </div>
  );
}

function MatchOrEvening({ copy }: { copy: Copy }): JSX.Element {
  const [chosen, choose] = useState("match");
  const evening = eveningOf(copy.started);
  const options = [
    { value: "match", label: _("This match") },
    { value: "evening", label: _("The evening") },
  ];
  return (
    <>
      {!copy.deleted && copiesOn(evening).length > 1 && (
        <Segmented label={_("Share")} value={chosen} onValue={choose} options={options} />
      )}
      <PictureAndMessage key={chosen} subject={chosen === "match" ? { copy } : { evening }} />
    </>
  );
}

function cardOf(subject: Subject): Card {
  if ("copy" in subject) return matchCard(subject.copy);
  if ("evening" in subject) return eveningCard(subject.evening);
  return "table" in subject ? tableCard(subject.table) : subject.card;
}

/** Undefined where the message has no link. A watcher's never has. */
function sendingWithLink(
  subject: Subject,
  card: Card,
): (() => Promise<Outcome | undefined>) | undefined {
  if (!phone.group?.can_write || "card" in subject) return undefined;
  if ("evening" in subject) return () => sendEvening(subject.evening);
  const copies = "copy" in subject ? [subject.copy] : subject.table.matches.map(({ copy }) => copy);
  return () => sendMatches(card, copies);
}

function PictureAndMessage({ subject }: { subject: Subject }): JSX.Element {
  // The file is made beforehand, since the share sheet opens only during the tap itself.
  const [file, setFile] = useState<File>();
  const card = cardOf(subject);
  const text = cardText(card);
  const withLink = sendingWithLink(subject, card);
  return (
    <>
      <CardPicture card={card} onFile={setFile} />
      <StillComing />
      <SendButton
        label={_("Send the message")}
        icon={Share2}
        act={withLink ? "send-link" : "send-text"}
        kind="main"
        disabled={"table" in subject && !phone.complete}
        send={withLink ?? (() => sendText(text, []))}
      />
      <PictureButtons file={file} />
      {withLink && (
        <p class="hint">
          {_("The message ends with a link to the score sheets. It lets nobody into the group.")}
        </p>
      )}
      <Panel>
        <p id="result-text" class={css.text}>
          {text}
        </p>
        <CopyButton text={text} label={withLink ? _("Copy without the link") : _("Copy")} />
      </Panel>
    </>
  );
}

function PictureButtons({ file }: { file: File | undefined }): JSX.Element {
  const [doubtful, setDoubtful] = useState(false);
  async function hand(send: boolean): Promise<void> {
    if (file) setDoubtful((await handOver(file, send)) === "doubtful");
  }
  return (
    <>
      <Buttons data-once>
        {file && canSend(file) && (
          <Button key="send" small icon={Image} onClick={() => void hand(true)}>
            {_("Send the picture")}
          </Button>
        )}
        <Button key="save" small icon={Download} disabled={!file} onClick={() => void hand(false)}>
          {_("Save the picture")}
        </Button>
      </Buttons>
      {doubtful && (
        <Notice kind="warning" role="alert">
          {_(
            "A chat's own browser may not save pictures. Take a screenshot, or open this page in your usual browser.",
          )}
        </Notice>
      )}
    </>
  );
}

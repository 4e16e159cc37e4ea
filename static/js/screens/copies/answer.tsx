// The page that a friend's request opens. One tap sends back what they lack.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { heldReplica } from "../../device/copies";
import { phone } from "../../device/phone";
import { answerTo, type Request } from "../../formats/holdings";
import { editedPlayers, packed } from "../../formats/packing";
import { Frame } from "../../ui/frame";
import { Panel } from "../../ui/parts/panel";
import { messageOf, roomAfter } from "../../ui/sending/message";
import { periodNames } from "../../ui/sending/missing";
import { SendButton, sendFile, sendText } from "../../ui/sending/outcome";
import { openingAFile } from "../../ui/sending/send-link";
import { _ } from "../../ui/words";
import { OtherApp } from "./other-app";

export function Answer({ request, payload }: { request: Request; payload: string }): JSX.Element {
  const dates = periodNames(request.periods);
  return (
    <Frame title={_("A friend asks for matches")}>
      <OtherApp payload={payload} />
      <Panel>
        <p>{_("Their phone lacks matches or corrections from: %(dates)s", { dates })}</p>
        {phone.complete ? (
          <Reply request={request} />
        ) : (
          <p>{_("Some matches are still coming.")}</p>
        )}
      </Panel>
    </Frame>
  );
}

function Reply({ request }: { request: Request }): JSX.Element {
  const held = heldReplica();
  const { parcel, message } = useMemo(() => {
    const parcel = { copies: answerTo(request, held.matches), players: editedPlayers(held.group) };
    const lines = [_("The matches that you asked for"), periodNames(request.periods)];
    return { parcel, message: messageOf(lines, packed(held, parcel, [], roomAfter(lines))) };
  }, [request, held.group, held.matches]);
  const { copies } = parcel;
  if (!copies.length) return <p>{_("This phone has none of what they lack.")}</p>;
  if (!phone.group?.can_write) return <p>{_("This phone can look, but not send.")}</p>;
  return (
    <>
      <p>{_("Matches: %(count)s", { count: copies.length })}</p>
      {!message && (
        <p>{`${_("They are too many for a message, so they go as a file.")} ${openingAFile()}`}</p>
      )}
      <SendButton
        label={_("Send what they lack")}
        act="send-link"
        kind="main"
        send={() => (message ? sendText(message, copies) : sendFile(parcel))}
      />
    </>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { canSend, copyText, handOver } from "../../device/share";
import { _ } from "../words";
import { type Card, cardText } from "./card";
import { drawCard } from "./picture";

/** A card as a picture and as text, with the buttons that pass either on. */
export function ShareCard({ card }: { card: Card }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  const [copied, setCopied] = useState<string>();
  const text = cardText(card);
  const name = `${card.fileName}.png`;

  // The file is made beforehand, since the share sheet opens only during the tap itself.
  useLayoutEffect(() => {
    let current = true;
    if (canvas.current) drawCard(canvas.current, card);
    canvas.current?.toBlob((picture) => {
      if (picture && current) setFile(new File([picture], name, { type: "image/png" }));
    });
    return () => {
      current = false;
    };
  }, [text, name]);

  const sendable = file && canSend(file);
  const hand = (send: boolean) => () => file && void handOver(file, send);
  const copy = async (): Promise<void> => {
    setCopied((await copyText(text)) ? text : undefined);
  };
  return (
    <div id="picture" class="share-card">
      <canvas ref={canvas} role="img" aria-label={text} />
      <div class="buttons" data-once>
        {sendable && (
          <button class="button primary" onClick={hand(true)}>
            {_("Send to a chat")}
          </button>
        )}
        <button
          class={sendable ? "button" : "button primary"}
          disabled={!file}
          onClick={hand(false)}
        >
          {_("Save the picture")}
        </button>
      </div>
      <h2>{_("As text")}</h2>
      <p id="result-text" class="panel">
        {text}
      </p>
      <button class="button" aria-live="polite" onClick={() => void copy()}>
        {copied === text ? `✓ ${_("Copied")}` : _("Copy")}
      </button>
    </div>
  );
}

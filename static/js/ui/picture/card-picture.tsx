import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Card, cardText } from "./card";
import * as css from "./card-picture.module.css";
import { loadLogo } from "./emblems";
import { loadFonts } from "./pen";
import { drawCard } from "./picture";

interface Props {
  card: Card;
  /** Told of each picture as a file, and of none while the next is being made. */
  onFile?: (file: File | undefined) => void;
}

export function CardPicture({ card, onFile }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let drawings = 0;
    let current = true;
    function draw(): void {
      if (!canvas.current || !current) return;
      const drawing = (drawings += 1);
      drawCard(canvas.current, card);
      if (!onFile) return;
      canvas.current.toBlob((picture) => {
        if (picture && current && drawing === drawings)
          onFile(new File([picture], `${card.fileName}.png`, { type: "image/png" }));
      });
    }
    onFile?.(undefined);
    draw();
    void Promise.allSettled([loadFonts(), loadLogo()]).then(draw);
    return () => {
      current = false;
    };
  }, [JSON.stringify(card)]);
  return (
    <div class={css.preview}>
      <canvas ref={canvas} role="img" aria-label={cardText(card)} />
    </div>
  );
}

import { render } from "preact";
import type { Card } from "../share/card";
import { ShareCard } from "../share/share-card";

/** Where a page of the server's offers a table as text, offers it as a picture too. */
export function enhance(): void {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details[data-card]")) {
    const show = (): void => {
      const place = fold.querySelector("div");
      if (!fold.open || !place?.querySelector("textarea")) return;
      place.textContent = "";
      render(<ShareCard card={JSON.parse(fold.dataset.card ?? "") as Card} />, place);
    };
    fold.addEventListener("toggle", show);
    show();
  }
}

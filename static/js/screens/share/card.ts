// A result as it is shown around. It never holds a link.
import { _ } from "../kit/words";

export interface CardRow {
  names: string;
  figure: string;
  detail?: string | undefined;
  won?: boolean | undefined;
  rubik?: boolean | undefined;
}

export interface Card {
  headline: string;
  footer: string;
  rows: CardRow[];
  /** With or without ".png". */
  fileName: string;
}

export function cardText({ headline, rows, footer }: Card): string {
  const lines = rows.map(({ names, figure, detail, won, rubik }) =>
    [`${names}: ${figure}`, detail && `(${detail})`, won && "🏆", rubik && `(${_("RUBIK")})`]
      .filter(Boolean)
      .join(" "),
  );
  return [`🃏 Kanasta: ${headline}`, ...lines, footer].join("\n");
}

// A result as it is shown around. It never holds a link.
import { _ } from "../words";

export interface CardRow {
  /** What the row is about, above its names, which may then be empty. */
  title?: string | undefined;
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
  /** Without ".png". */
  fileName: string;
}

export function cardText({ headline, rows, footer }: Card): string {
  const lines = rows.map(({ title, names, figure, detail, won, rubik }) =>
    [
      `${title ?? names}:`,
      title && names && `${names},`,
      figure,
      detail && `(${detail})`,
      won && "🏆",
      rubik && `(${_("RUBIK")})`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  return [`🃏 Kanasta: ${headline}`, ...lines, footer].filter(Boolean).join("\n");
}

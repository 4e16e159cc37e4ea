// What is shown around, as a picture and as text. It never holds a link.
import { _ } from "../words";

export interface CardRow {
  /** What the row is about, above its names, which may then be empty. */
  title?: string | undefined;
  names: string;
  /** The names again, for their discs. */
  people?: string[] | undefined;
  figure: string;
  detail?: string | undefined;
  won?: boolean | undefined;
  rubik?: boolean | undefined;
}

export interface CardResult {
  sides: CardRow[];
  /** The match's note, or that it is not over. */
  remark: string;
}

/** A picture has the figure over the sentence. A text has the headline. */
export interface CardFeat {
  figure: string;
  sentence: string;
  headline: string;
}

export interface Card {
  /** Above the headline. */
  dateline?: string;
  /** Those who are drawn under a crown. */
  crowned?: string[];
  headline: string;
  subhead?: string;
  rows: CardRow[];
  results?: CardResult[];
  feats?: CardFeat[];
  points?: { name: string; figure: string; label: string }[];
  footer: string;
  /** Without ".png". */
  fileName: string;
}

const rowText = ({ title, names, figure, detail, won, rubik }: CardRow): string =>
  [
    `${title ?? names}:`,
    title && names && `${names},`,
    figure,
    detail && `(${detail})`,
    won && "🏆",
    rubik && `(${_("RUBIK")})`,
  ]
    .filter(Boolean)
    .join(" ");

export function cardLines(card: Card): string[] {
  const { dateline, headline, subhead, rows, results = [], feats = [], points = [], footer } = card;
  return [
    dateline,
    headline,
    subhead,
    ...rows.map(rowText),
    ...results.flatMap(({ sides, remark }) => [sides.map(rowText).join(" – "), remark]),
    ...feats.map((feat) => `⭐ ${feat.headline}`),
    points.map(({ label, figure }) => `${label} ${figure}`).join(" · "),
    footer,
  ].flatMap((line) => line || []);
}

export const cardText = (card: Card): string => `🃏 Kanasta: ${cardLines(card).join("\n")}`;

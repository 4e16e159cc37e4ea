// The records of web/wording/rule_book.py, where the book is written.
import type { Card } from "../../rules/cards";
import type { Side } from "../../rules/records";

/** With `spare` melds it shows an opening, and lays as many of them as the threshold takes. */
export interface Example {
  name: string;
  melds: string[];
  spare?: string[];
  trump?: Card;
}

/** `ours` is what this app has decided where tables differ. */
export interface Passage {
  text: string;
  ours?: string;
  examples?: Example[];
  worked?: { players: string[]; side: Side };
}

export interface Lesson {
  heading?: string;
  passages: Passage[];
  numbered?: boolean;
}

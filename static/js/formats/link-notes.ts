// What a link says besides its matches: the field `link` of its export. See docs/formats.md.
import { refuse } from "../rules/problems";
import { ID_DIGESTS, type Request, SHOWN_DIGESTS, type Tally } from "./holdings";
import { few, type Fields, filled, isRealDay, optional, readFlag, readObject } from "./values";
import { readText, readWhole } from "./values";

export interface LinkNotes {
  /** What its sender holds, apart from what it carries. */
  holds?: Tally[];
  /** Its sender lacks matches, and asks for them. */
  request?: Request;
  /** It hands over a match of a group that a server keeps. */
  served?: boolean;
}

const MOST_TALLIES = 500;
const LARGEST = Number.MAX_SAFE_INTEGER;

const writeTally = ({ period, count, progress, ids, shown }: Tally): unknown[] => [
  period,
  count,
  progress,
  ids,
  shown,
];

export const writeNotes = ({ holds, request, served }: LinkNotes): Fields =>
  filled({ asks: request?.periods, holds: (request?.holds ?? holds)?.map(writeTally), served });

function readPeriod(value: unknown): string {
  const period = readText(value, "bad_date");
  const firstDay = `${period}-01-01`.slice(0, 10);
  return isRealDay(firstDay) && /^\d{4}(-\d\d){0,2}$/.test(period) ? period : refuse("bad_date");
}

function readTally(value: unknown): Tally {
  const [period, count, progress, ids, shown] = few(value, 5, "large_link");
  return {
    period: readPeriod(period),
    count: readWhole(count, 1, LARGEST),
    progress: readWhole(progress, 0, LARGEST),
    ids: readWhole(ids, 0, ID_DIGESTS - 1),
    shown: readWhole(shown, 0, SHOWN_DIGESTS - 1),
  };
}

export function readNotes(value: unknown): LinkNotes {
  const fields = readObject(value, ["holds", "asks", "served"]);
  const listed = <T>(field: string, read: (item: unknown) => T): T[] | null =>
    optional(fields, field, (list) => few(list, MOST_TALLIES, "large_link").map(read));
  const holds = listed("holds", readTally) ?? [];
  const periods = listed("asks", readPeriod);
  if (periods) return { request: { periods, holds } };
  return { holds, served: optional(fields, "served", readFlag) ?? false };
}

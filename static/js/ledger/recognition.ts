// Telling which of our players another replica's unknown ids are: by seats, by names, or by asking.
// scorekeeper/ledger/recognition.py does the same.
import { looksAlike, NameIndex } from "../rules/names";
import { type Copy, editsOf } from "./copy";
import { type GroupValue, idOf, playerWith, type Seated } from "./group";
import { firstSeating } from "./merge";
import { type Alias, aliasOf, BY_SEAT, namesOf, type Player } from "./people";

/** A group with its matches, as a phone, a server, a file or a link has it. */
export interface Replica<C extends Copy = Copy> {
  group: GroupValue;
  matches: Seated<C>[];
  /** It came with names alone, and its ids were made up while it was read. */
  nameOnly?: boolean;
  /** A match file says nothing of its group's rules. */
  ruleless?: boolean;
}

/** "Who is `name`?" The rest are our players' names. A null `guess` is a new player. */
export interface Question {
  name: string;
  likely: string[];
  others: string[];
  guess: string | null;
}

export type Answers = Map<string, string | null>;
export type Pair = [theirs: Player, ours: Player];

interface Recognition {
  /** By names or by answers. */
  pairs: Pair[];
  bySeat: Alias[];
  questions: Question[];
  strangers: boolean;
}

const nameOf = ({ name }: Player): string => name;

/** Their id and ours for each seat of a match that both have, and whose seating is unedited. */
function seatedAlike(ours: Replica, theirs: Replica): string[][] {
  const held = new Map(ours.matches.map((match) => [match.copy.id, match]));
  const found = theirs.matches.flatMap((filed) => {
    const own = held.get(filed.copy.id);
    if (!own || [own, filed].some(({ copy }) => editsOf(copy, "players"))) return [];
    if (Date.parse(own.copy.started) !== Date.parse(filed.copy.started)) return [];
    const [a, b] = [filed, own].map(({ copy }) => firstSeating(copy).players);
    // A file may list the same table from another seat.
    const moved = a.filter((name, seat) => name !== b[seat] && b.includes(name));
    if (a.length !== b.length || moved.length > 1) return [];
    return a.map((name, seat) => `${idOf(filed.ids, name)} ${idOf(own.ids, b[seat])}`);
  });
  return [...new Set(found)]
    .map((both) => both.split(" "))
    .filter(([their, our]) => playerWith(theirs.group, their) && playerWith(ours.group, our))
    .filter(([their]) => !playerWith(ours.group, their));
}

function indexOf(players: Player[], names: (player: Player) => string[]): NameIndex<Player> {
  const index = new NameIndex<Player>();
  for (const player of players) for (const name of names(player)) index.add(name, player);
  return index;
}

export function recognise(
  ours: Replica,
  theirs: Replica,
  answers: Answers = new Map(),
): Recognition {
  const { players } = ours.group;
  const pairs: Pair[] = [];
  const unknown = new Set(
    theirs.group.players.filter(({ ids }) => !ids.some((id) => playerWith(ours.group, id))),
  );
  const news = theirs.group.people.some(({ id }) => !playerWith(ours.group, id));
  if (!news || !players.length) return { pairs, bySeat: [], questions: [], strangers: false };
  // Whomever they know by id, they know to be somebody else.
  const free = new Set(
    players.filter(({ ids }) => !ids.some((id) => playerWith(theirs.group, id))),
  );
  const pair = (their: Player, our: Player): void => {
    pairs.push([their, our]);
    unknown.delete(their);
    free.delete(our);
  };
  const [current, ever] = [(one: Player) => [one.name], namesOf].map((by) => indexOf(players, by));
  const namesake = (their: Player): Player | undefined =>
    current.all(their.name).find((our) => free.has(our));
  const related = (their: Player): Player[] => [
    ...new Set(namesOf(their).flatMap((name) => ever.all(name))),
  ];
  const seats = seatedAlike(ours, theirs);
  const seatedAs = (their: Player): Player[] =>
    seats.flatMap(([id, our]) => (their.ids.includes(id) && playerWith(ours.group, our)) || []);

  const bySeat = theirs.nameOnly ? [] : seats.map(([a, b]) => aliasOf(a, b, BY_SEAT));
  for (const their of theirs.nameOnly ? [] : [...unknown])
    for (const our of seatedAs(their)) {
      unknown.delete(their);
      free.delete(our);
    }
  // Names settle it unless they point two ways, leaving aside those who have a namesake.
  const namesakes = new Map([...unknown].map((their) => [their, namesake(their)]));
  const spoken = new Set(namesakes.values());
  const links = [...unknown].flatMap((their) =>
    related(their)
      .filter((our) => free.has(our))
      .filter((our) => namesakes.get(their) === our || !(namesakes.get(their) && spoken.has(our)))
      .map((our): Pair => [their, our]),
  );
  const ends = new Map<Player, number>();
  for (const end of links.flat()) ends.set(end, (ends.get(end) ?? 0) + 1);
  for (const link of links) if (link.every((end) => ends.get(end) === 1)) pair(...link);
  // Anybody can edit a file that has no ids, so there a seat only chooses among such names.
  for (const their of [...unknown]) {
    const our = related(their).find((one) => free.has(one) && seatedAs(their).includes(one));
    if (our) pair(their, our);
  }

  const held = new Set(ours.matches.map(({ copy }) => copy.id));
  const strangers =
    unknown.size > 0 &&
    free.size === players.length &&
    ![...unknown].some((their) => related(their).length) &&
    !theirs.matches.some(({ copy }) => held.has(copy.id));
  const playing = new Set(theirs.matches.flatMap(({ ids }) => Object.values(ids)));
  const formerly = indexOf(theirs.group.players, ({ former }) => former);
  const open = [...free];
  const guesses = new Map<Player, Player>();
  const guess = (by: (their: Player) => Player | undefined): void => {
    for (const their of unknown) {
      const our = !guesses.has(their) && by(their);
      if (our) free.delete(our);
      if (our) guesses.set(their, our);
    }
  };
  guess(namesake);
  guess((their) => related(their).find((our) => free.has(our)));
  // A file that was written by hand may call one player by an old name and by a new one.
  guess(({ name }) => (theirs.nameOnly && !formerly.find(name) ? ever.find(name) : undefined));

  const questions: Question[] = [];
  for (const their of unknown) {
    const guessed = guesses.get(their);
    const hints = [...related(their), ...seatedAs(their)].filter((our) => open.includes(our));
    const alike = open.filter((our) => looksAlike(our.name, their.name));
    const likely = [...new Set([...(guessed ? [guessed] : []), ...hints, ...alike])];
    const others = open.filter((our) => !likely.includes(our));
    if ((likely.length || strangers) && their.ids.some((id) => playing.has(id)))
      questions.push({
        name: their.name,
        likely: likely.map(nameOf),
        others: others.map(nameOf),
        guess: guessed?.name ?? null,
      });
    const answer = answers.get(their.name);
    const our = answer === undefined ? guessed : players.find(({ name }) => name === answer);
    // An answer outranks a guess.
    if (our && (answer || ![...answers.values()].includes(our.name))) pairs.push([their, our]);
  }
  return { pairs, bySeat, questions, strangers };
}

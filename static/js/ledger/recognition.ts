// Telling which of our players another replica's unknown ids are: by seats, by names, or by asking.
// scorekeeper/ledger/recognition.py does the same, but asks nothing.
import { looksAlike, NameIndex } from "../rules/names";
import { type Alias, aliasOf } from "./aliases";
import { type Copy, editsOf, peopleIn } from "./copy";
import { type GroupValue, nameIn, playerWith } from "./group";
import { firstSeating } from "./mirror";
import { namesOf, type Player } from "./people";

/** A group with its matches, as a phone, a server, a file or a link has it. */
export interface Replica<C extends Copy = Copy> {
  group: GroupValue;
  matches: C[];
  /** It came with names alone, and its ids were made up while it was read. */
  nameOnly?: boolean;
  /** A match file says nothing of its group's rules. */
  ruleless?: boolean;
}

/** "Who is `name`?" The rest are our players' ids. A null `guess` is a new player. */
export interface Question {
  name: string;
  likely: string[];
  others: string[];
  guess: string | null;
}

/** By their name: our player's id, or null for a new player. */
export type Answers = Map<string, string | null>;
export type Pair = [theirs: Player, ours: Player];

export interface Recognition {
  /** By names or by answers. */
  pairs: Pair[];
  /** What the seats of the matches that both have show. */
  bySeat: Alias[];
  questions: Question[];
  /** The two have no match and no player in common. */
  strangers: boolean;
}

export function recognise(
  ours: Replica,
  theirs: Replica,
  answers: Answers = new Map(),
): Recognition {
  const anyNewId = theirs.group.people.some(({ id }) => !playerWith(ours.group, id));
  if (!anyNewId || !ours.group.players.length)
    return { pairs: [], bySeat: [], questions: [], strangers: false };

  const matching = new Matching(ours, theirs);
  // Anybody can edit a file that has no ids, so there a seat only chooses among related names.
  const bySeat = theirs.nameOnly ? [] : matching.settleBySeats();
  const plainly = matching.pairByNames();
  const { pairs: seatedAlike, merges } = matching.pairByNameAndSeat();
  const strangers = matching.areStrangers();
  const guesses = matching.guess();
  return {
    pairs: [...plainly, ...seatedAlike, ...matching.pairByAnswers(answers, guesses)],
    bySeat: [...bySeat, ...merges],
    questions: matching.questions(guesses, strangers),
    strangers,
  };
}

type SharedSeat = [theirId: string, ourId: string];

/** The seats of the matches that both have, where the other replica seats an id that we lack. */
function sharedSeats(ours: Replica, theirs: Replica): SharedSeat[] {
  const held = new Map(ours.matches.map((copy) => [copy.id, copy]));
  const found = new Map<string, SharedSeat>();
  for (const their of theirs.matches) {
    const our = held.get(their.id);
    if (!our || !isSameTable(our, ours.group, their, theirs.group)) continue;
    const ourIds = firstSeating(our).seated;
    firstSeating(their).seated.forEach((id, seat) =>
      found.set(`${id} ${ourIds[seat]}`, [id, ourIds[seat]]),
    );
  }
  return [...found.values()].filter(
    ([their, our]) =>
      playerWith(theirs.group, their) &&
      playerWith(ours.group, our) &&
      !playerWith(ours.group, their),
  );
}

/** Whether two copies of a match have the same people in the same seats, whatever their ids. */
function isSameTable(
  our: Copy,
  ourGroup: GroupValue,
  their: Copy,
  theirGroup: GroupValue,
): boolean {
  if (editsOf(our, "players") || editsOf(their, "players")) return false;
  if (Date.parse(our.started) !== Date.parse(their.started)) return false;
  const ourNames = firstSeating(our).seated.map((id) => nameIn(ourGroup, id));
  const theirNames = firstSeating(their).seated.map((id) => nameIn(theirGroup, id));
  // A file may list the same table from another seat.
  const moved = theirNames.filter(
    (name, seat) => name !== ourNames[seat] && ourNames.includes(name),
  );
  return ourNames.length === theirNames.length && moved.length < 2;
}

function indexOf(players: Player[], names: (player: Player) => string[]): NameIndex<Player> {
  const index = new NameIndex<Player>();
  for (const player of players) for (const name of names(player)) index.add(name, player);
  return index;
}

const unknownTo = (group: GroupValue, players: Player[]): Set<Player> =>
  new Set(players.filter(({ ids }) => !ids.some((id) => playerWith(group, id))));

/** From their player to ours. */
type Guesses = Map<Player, Player>;

/** The players whom only one side knows by id. Each step takes those whom it settles off the lists. */
class Matching {
  /** Theirs. */
  private readonly unknown: Set<Player>;
  /** Ours. */
  private readonly free: Set<Player>;
  private readonly seats: SharedSeat[];
  private readonly byPresentName: NameIndex<Player>;
  private readonly byAnyName: NameIndex<Player>;

  constructor(
    private readonly ours: Replica,
    private readonly theirs: Replica,
  ) {
    this.unknown = unknownTo(ours.group, theirs.group.players);
    this.free = unknownTo(theirs.group, ours.group.players);
    this.seats = sharedSeats(ours, theirs);
    this.byPresentName = indexOf(ours.group.players, ({ name }) => [name]);
    this.byAnyName = indexOf(ours.group.players, namesOf);
  }

  /** An unknown id is whoever holds its seat in a match that both have. */
  settleBySeats(): Alias[] {
    for (const their of [...this.unknown])
      for (const our of this.inSameSeat(their)) this.settle([their, our]);
    return this.seats.map(([their, our]) => aliasOf(their, our, "seat"));
  }

  /** Names, present or former, settle it unless they point two ways. */
  pairByNames(): Pair[] {
    const namesakes = new Map([...this.unknown].map((their) => [their, this.namesake(their)]));
    const spokenFor = new Set(namesakes.values());
    // A former name is no link between two who each have a namesake of their own.
    const isLink = (their: Player, our: Player): boolean =>
      namesakes.get(their) === our || !namesakes.get(their) || !spokenFor.has(our);
    const links = [...this.unknown].flatMap((their) =>
      this.related(their)
        .filter((our) => this.free.has(our) && isLink(their, our))
        .map((our): Pair => [their, our]),
    );
    const linksOf = new Map<Player, number>();
    for (const player of links.flat()) linksOf.set(player, (linksOf.get(player) ?? 0) + 1);
    const pairs = links.filter((link) => link.every((player) => linksOf.get(player) === 1));
    for (const pair of pairs) this.settle(pair);
    return pairs;
  }

  /** Where names point two ways, a shared seat chooses. One who has the seats of two was merged. */
  pairByNameAndSeat(): { pairs: Pair[]; merges: Alias[] } {
    const pairs: Pair[] = [];
    const merges: Alias[] = [];
    for (const their of [...this.unknown]) {
      const seated = this.inSameSeat(their);
      const found = this.related(their).filter((one) => this.free.has(one) && seated.includes(one));
      if (!found.length) continue;
      const kept = found.find((one) => one === this.namesake(their)) ?? found[0];
      pairs.push([their, kept]);
      for (const our of found) {
        if (our !== kept) merges.push(aliasOf(our.id, kept.id, "merge"));
        this.settle([their, our]);
      }
    }
    return { pairs, merges };
  }

  areStrangers(): boolean {
    const held = new Set(this.ours.matches.map(({ id }) => id));
    return (
      this.unknown.size > 0 &&
      this.free.size === this.ours.group.players.length &&
      ![...this.unknown].some((their) => this.related(their).length) &&
      !this.theirs.matches.some(({ id }) => held.has(id))
    );
  }

  /** Who the rest most likely are. This settles nobody, since an answer may say otherwise. */
  guess(): Guesses {
    const guesses: Guesses = new Map();
    const left = new Set(this.free);
    const theirFormer = indexOf(this.theirs.group.players, ({ former }) => former);
    const byPresentName = ({ name }: Player) =>
      this.byPresentName.all(name).find((our) => left.has(our));
    const byFormerName = (their: Player) => this.related(their).find((our) => left.has(our));
    // A file that was written by hand may call one player by an old name and by a new one.
    const bySecondName = ({ name }: Player) =>
      this.theirs.nameOnly && !theirFormer.find(name) ? this.byAnyName.find(name) : undefined;
    for (const guess of [byPresentName, byFormerName, bySecondName])
      for (const their of this.unknown) {
        const our = guesses.has(their) ? undefined : guess(their);
        if (!our) continue;
        guesses.set(their, our);
        left.delete(our);
      }
    return guesses;
  }

  /** A guess stands where nobody has answered, unless its player was the answer to another name. */
  pairByAnswers(answers: Answers, guesses: Guesses): Pair[] {
    const playerFor = (id: string | null | undefined): Player | undefined =>
      id ? playerWith(this.ours.group, id) : undefined;
    const answered = new Set([...answers.values()].map(playerFor));
    const pairs: Pair[] = [];
    for (const their of this.unknown) {
      const guessed = answered.has(guesses.get(their)) ? undefined : guesses.get(their);
      const our = answers.has(their.name) ? playerFor(answers.get(their.name)) : guessed;
      if (our) pairs.push([their, our]);
    }
    return pairs;
  }

  /** About those who play in their matches and look like one of ours; among strangers, about all. */
  questions(guesses: Guesses, strangers: boolean): Question[] {
    const playing = new Set(this.theirs.matches.flatMap(peopleIn));
    return [...this.unknown]
      .filter(({ ids }) => ids.some((id) => playing.has(id)))
      .map((their) => this.questionAbout(their, guesses.get(their)))
      .filter(({ likely }) => strangers || likely.length > 0);
  }

  private questionAbout(their: Player, guessed: Player | undefined): Question {
    const free = [...this.free];
    const hinted = [...this.related(their), ...this.inSameSeat(their)];
    const likely = new Set([
      ...(guessed ? [guessed] : []),
      ...hinted.filter((our) => this.free.has(our)),
      ...free.filter((our) => looksAlike(our.name, their.name)),
    ]);
    return {
      name: their.name,
      likely: [...likely].map(({ id }) => id),
      others: free.filter((our) => !likely.has(our)).map(({ id }) => id),
      guess: guessed?.id ?? null,
    };
  }

  private settle([their, our]: Pair): void {
    this.unknown.delete(their);
    this.free.delete(our);
  }

  private namesake({ name }: Player): Player | undefined {
    return this.byPresentName.all(name).find((our) => this.free.has(our));
  }

  /** Ours who have, or once had, any name that they have had. */
  private related(their: Player): Player[] {
    return [...new Set(namesOf(their).flatMap((name) => this.byAnyName.all(name)))];
  }

  private inSameSeat(their: Player): Player[] {
    return this.seats
      .filter(([id]) => their.ids.includes(id))
      .flatMap(([, our]) => playerWith(this.ours.group, our) ?? []);
  }
}

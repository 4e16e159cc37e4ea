// Generated from the Python by `python -m scripts.build_values`. Do not edit.
import { N_ } from "./words";

export const FIGURES: Record<string, string> = {
  clean: N_("Clean canasta"),
  dirty: N_("Dirty canasta"),
  clean_trump: N_("Clean in trump"),
  dirty_trump: N_("Dirty in trump"),
  clean_twos: N_("Clean twos canasta"),
  dirty_twos: N_("Dirty twos canasta"),
  fiys_played: N_("Fiy played"),
  fiys_unplayed: N_("Unplayed fiy"),
  went_out: N_("Went out"),
  never_opened: N_("Never opened"),
  table: N_("On the table"),
  hand: N_("Left in hand"),
  score: N_("Score only"),
};

export const QUERIES: Record<string, string> = {
  over_pack: N_("The cards add up to %(points)s, but the whole pack is worth %(most)s."),
  table_too_low: N_("These canastas alone are worth at least %(least)s, but the table shows %(points)s."),
  below_opening: N_("Opening takes %(least)s, but the table shows %(points)s."),
  too_many_canastas: N_("The pack cannot make this many canastas."),
  out_without_canasta: N_("Going out takes a canasta, but none is entered."),
  out_before_fiys: N_("Nobody can go out before both fiys are taken."),
  out_holding_cards: N_("A lone player who went out cannot still hold cards or a fiy."),
  solo_without_fiy: N_("The solo is whoever took the first fiy, but no fiy is entered."),
  score_too_high: N_("%(points)s in one hand would win a whole match. Is it mistyped?"),
  score_too_low: N_("%(points)s is more than one hand can lose. Is it mistyped?"),
  below_target: N_("Nobody reached %(least)s: the highest total is %(points)s."),
};

export const HOUSE_RULES = {
  target: N_("Total that wins"),
  rubik_line: N_("Rubik at or below"),
  opening: N_("Points to open"),
  raised_opening: N_("Points to open, once raised"),
  raised_above: N_("Opening is raised above"),
  clean: N_("Clean canasta"),
  dirty: N_("Dirty canasta"),
  clean_twos: N_("Clean twos canasta"),
  dirty_twos: N_("Dirty twos canasta"),
  trump_factor: N_("Trump multiplies by"),
  going_out: N_("Going out"),
  fiy: N_("Each fiy played"),
  never_opened: N_("Never opened, per player"),
  pair_rounding: N_("The pair's halves"),
  raised_stays: N_("A raised opening"),
};

export const RAISED_STAYS = {
  false: N_("Falls again with the total"),
  true: N_("Stays for the whole match"),
};

export const PAIR_ROUNDINGS: Record<string, string> = {
  exact: N_("Exact, to the quarter"),
  half: N_("Rounded up to a half"),
  whole: N_("Rounded up to a whole"),
};

export const ILLEGAL_MELDS = {
  too_short: N_("A meld needs at least three cards."),
  too_long: N_("A run has fourteen cards at most, ace to ace."),
  too_many_copies: N_("The pack has only two of each card, and three jokers."),
  too_many_wilds: N_("A meld can hold only one wild."),
  too_many_jokers: N_("A meld of twos can hold only one joker."),
  mixed_suits: N_("A run is all one suit, and a set is all one rank."),
  repeated_rank: N_("A run cannot hold the same card twice."),
  wraps: N_("A run cannot turn the corner from the king, past the ace, to the two."),
  gap: N_("The run has a gap that no wild fills."),
};

export const MELD_KINDS = {
  run: N_("Run"),
  set: N_("Set"),
  twos: N_("Meld of twos"),
};

export const CANASTA_BONUSES = {
  clean: N_("clean canasta, +%(bonus)s"),
  dirty: N_("dirty canasta, +%(bonus)s"),
  clean_trump: N_("clean canasta in trump, +%(bonus)s"),
  dirty_trump: N_("dirty canasta in trump, +%(bonus)s"),
};

export const SLIDES = {
  can_slide: N_("Until the run passes the eight, its two can slide home for a clean canasta."),
  too_late: N_("The run has passed the eight, so it can no longer make a clean canasta."),
  dirty_if_late: N_("The canasta is dirty if the two slid home after the run passed the eight."),
};

export const ANSWERS = {
  clean_run: N_("Clean run"),
  points: N_("%(points)s points"),
  has_clean_run: N_("You have a clean run"),
  no_clean_run: N_("No clean run"),
  points_needed: N_("%(points)s points, %(needed)s needed"),
  illegal_meld: N_("You cannot open: a meld is not legal"),
  opens: N_("You can open"),
  does_not_open: N_("You cannot open"),
  lacks_points: N_("You cannot open: %(points)s short"),
  lacks_run: N_("You cannot open: no clean run"),
  lacks_both: N_("You cannot open: no clean run, and %(points)s short"),
  may_run_out: N_("The first to open must also run out. Give your whole hand to find out."),
  runs_out: N_("You run out too."),
  does_not_run_out: N_("Not as the first to open: you do not run out."),
  with_two_or_three: N_("With two or three players: %(text)s"),
};

export const CARD_NAMES = {
  joker: N_("Joker"),
  card: N_("%(rank)s of %(suit)s"),
};

export const SUIT_NAMES = {
  S: N_("spades"),
  H: N_("hearts"),
  D: N_("diamonds"),
  C: N_("clubs"),
};

export const RANK_NAMES: Record<string, string> = {
  A: N_("ace"),
  J: N_("jack"),
  Q: N_("queen"),
  K: N_("king"),
};

export const ABOUT_A_TOTAL = {
  start_too_high: N_("%(name)s's total must be below %(target)s."),
  unreadable_number: N_("%(name)s's total, “%(text)s”, is not a number. Type it like 12,5."),
  bad_points: N_("%(name)s's total must be from %(low)s to %(high)s, in steps of %(step)s."),
};

export const PLACES = {
  match: N_("match %(at)s"),
  hand: N_("hand %(at)s"),
  side: N_("side %(at)s"),
  field: N_("field “%(at)s”"),
};

export const REASONS = {
  unreadable_number: N_("“%(text)s” is not a number. Type it like 12,5 or 12½ or 4+7,5."),
  bad_count: N_("Must be a whole number from %(low)s to %(high)s."),
  bad_points: N_("Must be from %(low)s to %(high)s, in steps of %(step)s."),
  line_above_target: N_("Must be below the total that wins, %(target)s."),
  raised_below_opening: N_("Cannot be lower than the ordinary opening, %(opening)s."),
  player_count: N_("A match needs two, three or four players."),
  empty_name: N_("A name cannot be empty."),
  long_name: N_("“%(name)s…” is too long. A name can have %(most)s letters."),
  same_name: N_("There is already a “%(name)s”. Each player needs a different name."),
  unknown_player: N_("“%(name)s” is not in this match."),
  player_gone: N_("That name is gone. Someone may have merged it already."),
  two_seats: N_("“%(name)s” cannot play two seats in one hand."),
  bad_seat: N_("This match has no such seat."),
  long_short_name: N_("A short name can have at most %(most)s letters."),
  blank_side: N_("Nothing is entered here. Add the points, or mark “Never opened”."),
  too_many_fiys: N_("There are only %(most)s fiys in a hand."),
  two_twos_canastas: N_("The pack has twos enough for only one twos canasta."),
  level_result: N_("Opponents are level at the top, so nobody has won. Check the totals."),
  hand_deleted: N_("This hand has been deleted in the meantime."),
  finished: N_("The match is already over. Correct an earlier hand if it should not be."),
  match_deleted: N_("This match has been deleted. Restore it to go on."),
  unreadable_card: N_("“%(text)s” is not a card. Write it like 10H, QS or JK."),
  too_many_cards: N_("The pack has only %(most)s cards."),
  other_match: N_("The file's copy cannot be joined to this one. It has another number of players, or only one of the two is a past result."),
  unknown_field: N_("The format has no such field."),
  other_format: N_("The format must be “%(format)s”."),
  same_id: N_("The id “%(id)s” is used twice."),
  days_reversed: N_("The last day comes before the first."),
  bad_day: N_("This is not a date. Type it like 31.12.2026."),
  large_file: N_("A file can be at most %(file_megabytes)s MB."),
  long_note: N_("A note can have at most %(most)s characters."),
  long_group_name: N_("A group's name can have at most %(most)s characters."),
  too_many_to_arrange: N_("At most %(most)s cards can be arranged at once."),
  too_many_hands: N_("A match can have at most %(most)s hands, deleted ones included."),
  too_many_corrections: N_("A hand can be corrected at most %(most)s times."),
  too_many_match_corrections: N_("A match can have at most %(most)s corrections in all."),
  too_many_players: N_("A group can have at most %(most)s players."),
  groups_closed: N_("New groups cannot be started here. Scan a friend's code to join theirs."),
  short_link: N_("This link is cut short. Copy all of it, or ask for it again."),
  watch_only: N_("This link is for watching. Ask a player for the code that lets you write."),
};

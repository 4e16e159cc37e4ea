// The match as this phone knows it, while hands wait to be sent or the server's sheet is out of reach.
import { ask, namesOf, say } from "./desk.js";
import { $, $$, element, setText, showText } from "./dom.js";
import { drop, handsOf, isCorrection, put, refusals, retry, waiting } from "./outbox.js";
import { formatPoints } from "./points.js";
import { isRaised, opensWith, scoreSide, standing, teams } from "./preview.js";
import { sheetAddress } from "./server.js";
import { shortNames } from "./short-names.js";
import { keyOf, newId, unstored } from "./store.js";

export const view = $("#waiting");
const clone = (selector) => $(selector, view).content.firstElementChild.cloneNode(true);
const editAddress = (match, hand) => `${sheetAddress(match)}/hands/${hand.id}/edit`;

function describe(sides, match) {
  return sides
    .map(({ seats, ...figures }) => {
      const items = Object.entries(figures).map(
        ([name, value]) => say(name) + (value === true ? "" : ` ${formatPoints(value)}`),
      );
      const { score } = scoreSide({ seats, ...figures }, match);
      return `${namesOf(seats, match.players)}: ${formatPoints(score, true)}\n  ${items.join("\n  ")}`;
    })
    .join("\n");
}

export function drawWaiting(match) {
  const items = waiting(keyOf(match)).filter(({ sides }) => sides);
  const hands = handsOf(match);
  const result = standing(match, hands);
  const finished = result.winners.length > 0;
  const number = hands.length + 1;
  const count = items.length;
  const dealer = match.players[dealerAfter(match, hands)];

  const heading = $("h1", view);
  setText(
    heading,
    finished
      ? say("won", { names: namesOf(result.winners, match.players) })
      : say("deals", { name: dealer }),
  );
  heading.className = finished ? "victory" : "dealing";
  $(".board", view).replaceChildren(
    ...teams(match.players.length).map((seats, index) => tile(match, result, seats, index)),
  );
  setText(
    $(".waiting-count", view),
    count ? say("waiting_count", { count }) : match.revision ? "" : say("match_waiting"),
  );
  showText(
    $(".remark", view),
    unstored.size && count ? say("not_stored") : !finished && passed(match, result.rows.at(-1)),
  );
  drawHands(match, hands, result);
  drawRefusal(match, refusals.get(keyOf(match)));

  const text = items.map((item) => {
    const place = hands.findIndex(({ id }) => id === item.id) + 1 || "?";
    return `${say("hand_number", { number: place })}\n${describe(item.sides, match)}`;
  });
  $("#waiting-text").value = text.join("\n\n");
  $("[data-copy]", view).hidden = !count;
  $(".undo", view).hidden = !hands.at(-1)?.waiting || isCorrection(hands.at(-1));
  showText(
    $(".enter", view),
    match.canWrite &&
      !finished &&
      !refusals.get(keyOf(match))?.conflict &&
      say("enter_number", { number }),
  );
  $(".enter", view).href = `${sheetAddress(match)}/hands/new`;
  $(".rematch", view).hidden = !(match.canWrite && finished);
}

export const dealerAfter = (match, hands) =>
  (match.dealer + Math.max(hands.length - match.hands.length, 0)) % match.players.length;

function tile(match, result, seats, index) {
  const [seat] = seats;
  const total = result.totals[seat];
  const playing = !result.winners.length;
  const node = clone(":scope > template");
  node.className = `tile side-${index}${result.winners.includes(seat) ? " winner" : ""}`;
  setText($(".tile-names", node), namesOf(seats, match.players));
  setText($(".tile-total", node), formatPoints(total));
  $(".crown", node).hidden = !result.winners.includes(seat);
  $(".stamp", node).hidden = !result.rubik.includes(seat);
  showText($(".tile-line", node), playing && say("to_win", { points: result.toWin[seat] }));
  showText(
    $(".danger", node),
    playing && result.toEscape[seat] && say("to_escape", { points: result.toEscape[seat] }),
  );
  showText($(".opens", node), playing && opensWith(total, match.rules));
  $(".opens", node).classList.toggle("raised", isRaised(total, match.rules));
  return node;
}

function passed({ players, rules }, row) {
  const seats = [...players.keys()].filter(
    (seat) => row && isRaised(row.totals[seat], rules) && !isRaised(row.before[seat], rules),
  );
  return (
    seats.length &&
    say("passed", {
      names: namesOf(seats, players),
      line: rules.values.raised_above,
      opens: rules.opens[1],
    })
  );
}

function drawHands(match, hands, result) {
  const sides = teams(match.players.length);
  const heads = sides.map((seats) =>
    element("th", { scope: "col" }, namesOf(seats, shortNames(match.players))),
  );
  const rows = hands.map((hand, index) => {
    const { scores, totals, counted } = result.rows[index];
    const cells = sides.map(([seat]) => {
      const total = counted ? element("b", {}, formatPoints(totals[seat])) : say("not_counted");
      return element("td", {}, element("small", {}, formatPoints(scores[seat], true)), "\n", total);
    });
    const mend = Object.assign(clone(".panel template"), {
      href: editAddress(match, hand),
      hidden: !match.canWrite,
    });
    const number = element("td", {}, `${index + 1}${hand.waiting ? " ⏳" : ""}`);
    return element("tr", {}, number, ...cells, element("td", {}, mend));
  });
  $("table", view).replaceChildren(
    element("tr", {}, element("td"), ...heads, element("td")),
    ...rows,
  );
}

function drawRefusal(match, refusal) {
  const box = $(".refusal", view);
  box.hidden = !refusal;
  if (!refusal) return;
  const { item, theirs, conflict } = refusal;
  setText($(".reason", box), refusal.detail ?? "");
  for (const [selector, sides] of [
    [".theirs", theirs?.sides],
    [".mine", item.sides],
  ]) {
    $(selector, box).hidden = !sides;
    if (sides) setText($(`${selector} p`, box), describe(sides, match));
  }
  const offered = {
    theirs,
    mine: theirs,
    next: conflict && !(theirs && (isCorrection(item) || theirs.id === item.id)),
    retry: !conflict,
    discard: !theirs,
  };
  for (const button of $$("[data-settle]", box)) {
    button.hidden = !offered[button.dataset.settle];
    button.onclick = () => settle(button.dataset.settle, match, refusal);
  }
  Object.assign($(".mend", box), {
    href: editAddress(match, item),
    hidden: conflict || !item.sides,
  });
}

async function settle(choice, match, { item, theirs }) {
  const { sides, order } = item;
  if (choice === "retry") {
    retry(keyOf(match));
  } else if (choice === "next") {
    const id = newId();
    drop(item, id);
    put(match, { id, sides, order, after: match.hands.at(-1)?.id ?? null });
  } else if (theirs) {
    drop(item, theirs.id);
    if (choice === "mine") put(match, { id: theirs.id, sides, order, version: theirs.version });
  } else if (await ask(say("discard_hand"), [], [[say("cancel")], [say("discard"), true]])) {
    drop(item);
  }
}

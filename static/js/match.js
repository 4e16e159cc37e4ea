// One match in one document: the server's sheet, the entry screen and the provisional view.
// Moving between them needs no network, which is all that plain HTTP allows offline.
import "./copy.js";
import { ask, say } from "./desk.js";
import "./double-tap.js";
import { $, $$, setText } from "./dom.js";
import { fieldsOf } from "./fields.js";
import { startLocalMatch } from "./local-match.js";
import { events, flush, handsOf, put, refusals, waiting } from "./outbox.js";
import { closePad, openPad, padIsOpen, redrawPad } from "./pad.js";
import { formatPoints } from "./points.js";
import { standing } from "./preview.js";
import { follow, isOutdated, sheetAddress, showLink } from "./server.js";
import { keepMatch, matchAt, newId, read, unstored, write } from "./store.js";
import { dealerAfter, drawWaiting, view } from "./waiting.js";

// After Save: how long a good network may take, and how long a double tap is let pass before a new page.
const ANSWER_TIME = 1200;
const DOUBLE_TAP_TIME = 450;
const sleep = (time) => new Promise((wake) => setTimeout(wake, time));

let key;
let poll;
let sheet = $("#sheet");
let sheetRevision;
let link = "up";
let drawn;
// What the next sheet should announce, such as { saved: id }.
let notice = null;
let pushed = false;
let leaving = false;
let gone = false;

export function openMatch(matchKey, typed) {
  key = matchKey;
  sheetRevision = matchAt(key).revision;
  // Coming back from the entry screen must show the new totals, not where the sheet was left.
  history.scrollRestoration = "manual";
  poll = follow(question, hear);
  events.addEventListener("change", draw);
  addEventListener("popstate", () => route());
  addEventListener(
    "beforeunload",
    (event) => unstored.size && waiting().length && event.preventDefault(),
  );
  document.addEventListener("click", followLink);
  document.addEventListener("submit", submitForm);
  $(".rematch", view).onclick = rematchHere;
  $(".undo", view).onclick = undo;
  route(typed);
}

function route(typed) {
  const match = matchAt(key);
  const hands = handsOf(match);
  const [, entering, editing] = location.pathname.match(/\/hands\/(new|([\w-]+)\/edit)$/) ?? [];
  const possible = editing
    ? hands.some(({ id }) => id === editing)
    : !standing(match, hands).winners.length;
  if (entering && possible && match.canWrite) {
    openPad(key, editing, typed, leave);
  } else if (padIsOpen()) {
    closePad();
    pushed = false;
    if (!sheet) poll();
    draw();
    $(".dock .primary:not([hidden])", view.hidden ? sheet : view)?.focus({ preventScroll: true });
  }
  draw();
}

function enter(address) {
  history.pushState(null, "", address);
  pushed = true;
  route();
}

const outOfReach = () => link === "down" || !navigator.onLine;

/** On plain HTTP the browser's error page would end the evening's scoring. */
const reallyLeave = () =>
  ask(say("needs_server"), [say("stay_here")], [[say("stay")], [say("try_anyway"), true]]);

async function followLink(event) {
  const anchor = event.target.closest("a[href]");
  if (!anchor || event.ctrlKey || event.metaKey) return;
  if ("entry" in anchor.dataset) {
    event.preventDefault();
    enter(anchor.href);
  } else if (outOfReach() && !navigator.serviceWorker?.controller) {
    event.preventDefault();
    if (await reallyLeave()) location.assign(anchor.href);
  }
}

async function submitForm(event) {
  if (event.defaultPrevented || !outOfReach()) return;
  event.preventDefault();
  if (event.target.closest("[data-rematch]")) rematchHere();
  else if (await reallyLeave()) event.target.submit();
}

async function leave(saved) {
  if (leaving) return;
  notice = saved ?? notice;
  if (saved || !sheet) {
    if (saved && !sheet) await sleep(DOUBLE_TAP_TIME);
    leaving = true;
    await Promise.race([flush().then(poll), sleep(link === "up" ? ANSWER_TIME : 0)]);
    leaving = false;
  }
  if (gone || !padIsOpen()) return;
  if (pushed) return history.back();
  history.replaceState(null, "", sheetAddress(matchAt(key)));
  route();
}

function question() {
  const match = matchAt(key);
  if (!match.revision) return null;
  const announce = sheet && !waiting(key).length && notice;
  const since = announce ? "" : sheet ? sheetRevision : match.revision;
  return { match, announce, query: { since, view: sheet ? "sheet" : "", ...announce } };
}

function hear(state, reply, asked) {
  if (asked.match.id !== matchAt(key).id) return;
  if (state === "up" && link === "down") flush();
  link = state;
  if (link === "locked") {
    dropSheet();
    keepMatch({ ...matchAt(key), canWrite: false });
  }
  if (reply?.state) keepMatch(reply.state, matchAt(key).revision === asked.match.revision);
  if (reply?.html && sheet) replaceSheet(reply, asked);
  const idle = (leaving || !padIsOpen()) && !waiting(key).length;
  if (link === "up" && idle && (!sheet || isOutdated(reply))) {
    gone = true;
    location.replace(sheetAddress(asked.match) + (notice ? `?${new URLSearchParams(notice)}` : ""));
  }
  draw();
}

function replaceSheet({ html, state }, { announce }) {
  const unfolded = $$("details[open]", sheet).map(({ id }) => id);
  const focused = sheet.contains(document.activeElement) && document.activeElement.id;
  sheet.innerHTML = html;
  sheetRevision = state.revision;
  if (notice === announce) notice = null;
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  setText(
    $("#announcer"),
    $$(".victory, .tile-names, .tile-total, .stamp", sheet)
      .map((node) => node.textContent)
      .join(" "),
  );
}

function dropSheet() {
  sheet?.remove();
  sheet = null;
}

function draw() {
  if (gone) return;
  const match = matchAt(key);
  const items = waiting(key);
  const provisional = !sheet || items.length > 0 || match.revision > sheetRevision;
  showLink(link);
  document.body.classList.toggle("drafting", Boolean(read(`draft/${key}/new`)));
  if (sheet) sheet.hidden = provisional;
  view.hidden = !provisional || (link === "locked" && !items.length);
  // Redrawing what has not changed would take the focus, or a button from under a finger.
  const picture = JSON.stringify([
    key,
    match.revision,
    match.canWrite,
    items,
    refusals.get(key)?.code,
  ]);
  if (picture === drawn) return;
  drawn = picture;
  drawWaiting(match);
  redrawPad();
}

/** Takes the last waiting hand back into the form. It may have arrived, so the server is told too. */
function undo() {
  const match = matchAt(key);
  const { id, after, sides, order } = handsOf(match).at(-1);
  write(`draft/${key}/new`, { id: newId(), after, fields: fieldsOf(sides, formatPoints) });
  put(match, { id, order, version: 0 });
  enter(`${sheetAddress(match)}/hands/new`);
}

function rematchHere() {
  const match = matchAt(key);
  const { group, players, nextRules: rules } = match;
  key = startLocalMatch({
    group,
    players,
    rules,
    dealer: dealerAfter(match, handsOf(match)),
    rematchOf: match.id,
  });
  notice = null;
  dropSheet();
  history.replaceState(null, "", sheetAddress(matchAt(key)));
  draw();
}

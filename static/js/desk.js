// The words and bounds that came with the page, and its one dialog.
import { $, element, fill } from "./dom.js";
import { formatPoints } from "./points.js";

const words = JSON.parse($("#desk").dataset.words);
export const bounds = JSON.parse($("#desk").dataset.bounds);

export function say(key, facts = {}) {
  const shown = Object.entries(facts).map(([name, fact]) => [
    name,
    typeof fact === "number" ? formatPoints(fact) : fact,
  ]);
  return fill(words[key], Object.fromEntries(shown));
}

export const namesOf = (seats, players) =>
  seats.map((seat) => players[seat]).join(` ${words.and} `);

/** Resolves to the value of the chosen `[label, value]`, or to undefined when dismissed. */
export function ask(title, lines, choices) {
  const dialog = $("#ask");
  $("h2", dialog).textContent = title;
  $(".ask-text", dialog).replaceChildren(...lines.map((line) => element("p", {}, line)));
  return new Promise((resolve) => {
    let answer;
    const buttons = choices.map(([label, value]) => {
      const onclick = () => {
        answer = value;
        dialog.close();
      };
      return element("button", { className: "button", onclick }, label);
    });
    $(".ask-choices", dialog).replaceChildren(...buttons);
    dialog.onclose = () => resolve(answer);
    dialog.showModal();
  });
}

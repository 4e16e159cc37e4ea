// Sends the picker's taps without leaving the page. The server does all the judging.
import { $, element } from "./dom.js";

const form = $("#checker");
const RETRY_AFTER = 1500;
let unanswered = [];
let latest = 0;

async function judge() {
  const turn = ++latest;
  const query = new URLSearchParams([
    ...new FormData(form),
    ...unanswered.map((tap) => ["tap", tap]),
  ]);
  const response = await fetch(`?${query}`).catch(() => null);
  const html = await response?.text().catch(() => null);
  if (turn !== latest) return;
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  const answered = Boolean($("#laid", page));
  const refused = response?.status >= 400 && response.status < 500;
  $("#unreachable").hidden = answered || refused;
  if (!answered && !refused) return setTimeout(() => turn === latest && judge(), RETRY_AFTER);
  unanswered = [];
  if (refused) return location.assign(`?${query}`);
  for (const id of ["#laid", "#verdict"]) $(id).replaceWith($(id, page));
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  $(".laid.current").scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button?.name === "tap") unanswered.push(button.value);
  // On a slow network the card shows at once, faintly, until the verdict comes.
  if (button?.value.startsWith("add:")) {
    $(".current .meld").append(
      element("span", { className: `${button.className} pending`, innerHTML: button.innerHTML }),
    );
  }
  judge();
});

form.addEventListener("change", ({ target }) => target.name === "suit" || judge());

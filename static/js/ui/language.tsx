// Changing the language in place, which keeps whatever is on screen and needs no server.
import { Languages } from "lucide-preact";
import type { JSX } from "preact";
import { writeLocal, readLocal } from "../device/memory";
import { page } from "../device/page";
import { phone } from "../device/phone";
import { IconButton } from "./parts/button";
import { Row } from "./parts/list";
import { type Language, language } from "./words";

interface Chosen {
  code: Language;
  /** The server's cookie still names the other one. */
  untold?: boolean;
}

/** Named in its own words, for somebody who cannot read this one. */
const otherLanguage = (): [Language, string] =>
  language() === "tr" ? ["en", "English"] : ["tr", "Türkçe"];

export function LanguageSwitch(): JSX.Element {
  const [code, name] = otherLanguage();
  return (
    <IconButton icon={Languages} label={name} lang={code} onClick={() => chooseLanguage(code)} />
  );
}

export function LanguageRow(): JSX.Element {
  const [code, name] = otherLanguage();
  return (
    <Row
      icon={Languages}
      title={name}
      lang={code}
      end={null}
      onClick={() => chooseLanguage(code)}
    />
  );
}

function chooseLanguage(code: Language): void {
  document.documentElement.lang = code;
  writeLocal("language", { code, untold: true });
  phone.changed();
  void tellServer(code);
}

async function tellServer(code: Language): Promise<void> {
  if (phone.pocket) return;
  const reply = await fetch(`${page().root}/language/${code}?next=/health`).catch(() => null);
  if (reply?.headers.has("X-App-Version") && language() === code) writeLocal("language", { code });
}

/** The server's pages know the language. The others take the last one, or the browser's. */
export function restoreLanguage(): void {
  if (!phone.pocket) tellClock();
  const chosen = readLocal<Chosen>("language");
  if (chosen?.untold) {
    chooseLanguage(chosen.code);
  } else if (["shell", "pocket"].includes(page().kind)) {
    const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
    document.documentElement.lang =
      chosen?.code ?? wanted.find((code) => ["tr", "en"].includes(code)) ?? "tr";
  } else {
    writeLocal("language", { code: language() });
  }
}

/** The server's pages and files go by the players' clock. */
function tellClock(): void {
  const offset = -new Date().getTimezoneOffset();
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `utc_offset=${offset}; path=${page().root}/; max-age=31536000; samesite=lax${secure}`;
}

// The entry screen: a bar, the sides, a line of advice and the keys.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isCounting } from "../../ui/draft/counter";
import { trumpOf } from "../../ui/draft/draft";
import { isJustScores, needsSolo, NO_SOLO } from "../../ui/draft/fields";
import { previewOf } from "../../ui/draft/preview";
import { chooseSolo, setJustScores } from "../../ui/draft/taps";
import { shortOf } from "../../ui/names";
import { backTo, href, sheetPath } from "../../ui/navigation";
import { trumpText } from "../../ui/phrases";
import { useTitle } from "../../ui/title";
import { _ } from "../../ui/words";
import { CardCounter } from "./counter";
import { CounterKeys } from "./counter-keys";
import { Keys, useKeyboard } from "./keys";
import { askAboutOldDraft, Note } from "./note";
import { save } from "./save";
import { SideCard } from "./side";
import { type DraftEditor, preferJustScores } from "./use-draft";
import type { View } from "./view";

export function Pad({ editor }: { editor: DraftEditor }): JSX.Element {
  const [copy, draft] = [editor.copy(), editor.draft()];
  const { fields } = draft;
  const counting = isCounting(draft);
  const trump = trumpOf(copy, draft);
  const preview = previewOf(copy, draft);
  const { number, players, parts } = preview;
  const names = shortOf(players);
  const view: View = { ...preview, copy, draft, names, trump, change: editor.change };
  const [rechoosing, setRechoosing] = useState(false);
  // Not state: drawing this screen once more would only delay the next.
  const saving = useRef(false);
  const choosing = rechoosing || needsSolo(fields, players.length);
  const lone = parts.length === 3;
  const bare = lone || isJustScores(fields);
  const title = draft.was
    ? _("Correct hand %(number)s", { number })
    : _("Hand %(number)s", { number });

  useTitle(title);
  useKeyboard(editor, !choosing && !counting);
  useEffect(() => void askAboutOldDraft(editor), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (saving.current) return;
    let saved = false;
    saving.current = true;
    try {
      saved = await save(editor);
    } finally {
      saving.current = saved;
      // Draws the note that was held back meanwhile.
      if (!saved) editor.change((now) => now);
    }
  }

  function leave(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    backTo(sheetPath(copy));
  }

  function switchForm(): void {
    if (!draft.was) preferJustScores(!bare);
    editor.change((now) => setJustScores(now, !bare));
  }

  function choose(solo: string): void {
    setRechoosing(false);
    editor.change((now) => chooseSolo(now, solo));
  }

  return (
    <main class="entry" tabIndex={-1}>
      <form
        id="pad"
        class={bare ? "bare" : counting && !choosing ? "counting" : ""}
        noValidate
        onSubmit={submit}
      >
        <div class="pad-bar" data-once>
          <a
            class="pad-back"
            href={href(sheetPath(copy))}
            aria-label={_("Score sheet")}
            onClick={leave}
          >
            ‹
          </a>
          <div>
            <h1>{title}</h1>
            {trump && <small>{trumpText(trump)}</small>}
          </div>
          {!choosing && players.length === 3 && (
            <button key="solo" type="button" data-resolo onClick={() => setRechoosing(true)}>
              {_("Solo?")}
            </button>
          )}
          {!choosing && !counting && !lone && (
            <button
              key="just-scores"
              type="button"
              data-just-scores
              aria-pressed={bare}
              onClick={switchForm}
            >
              {_("Just the scores")}
            </button>
          )}
        </div>
        {choosing ? (
          <SoloStep players={players} solo={fields.solo} choose={choose} />
        ) : counting ? (
          <CardCounter view={view} />
        ) : (
          <div class="pad-sides">
            {parts.map(({ name }, index) => (
              <SideCard key={name} view={view} index={index} bare={bare} />
            ))}
          </div>
        )}
        <Note view={view} saving={saving.current} startAgain={editor.startAgain} />
        {!choosing && (counting ? <CounterKeys view={view} /> : <Keys view={view} />)}
      </form>
    </main>
  );
}

interface SoloProps {
  players: string[];
  solo: string | undefined;
  choose: (solo: string) => void;
}

function SoloStep({ players, solo, choose }: SoloProps): JSX.Element {
  const choices = players.map((name, seat) => [String(seat), name]);
  return (
    <div class="solos" role="group" aria-labelledby="solos-title" data-once>
      <h2 id="solos-title">{_("Who was solo?")}</h2>
      {[...choices, [NO_SOLO, _("Nobody took a fiy")]].map(([value, label]) => (
        <button
          key={value}
          type="button"
          class={value === NO_SOLO ? "" : `side-${value} marked`}
          data-solo={value}
          aria-pressed={value === solo}
          onClick={() => choose(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

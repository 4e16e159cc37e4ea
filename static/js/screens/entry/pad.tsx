// The entry screen: a bar, the sides, a line of advice and the keys.
import { ChevronDown, ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { trumpOf } from "../../ui/draft/draft";
import { needsSolo } from "../../ui/draft/fields";
import { previewOf } from "../../ui/draft/preview";
import { chooseSolo } from "../../ui/draft/taps";
import { shortOf } from "../../ui/names";
import { backTo, href, sheetPath } from "../../ui/navigation";
import { IconButton } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { PlayingCard } from "../../ui/parts/playing-card";
import { trumpText } from "../../ui/phrases";
import { useTitle } from "../../ui/title";
import { _ } from "../../ui/words";
import { CardCounter } from "./counter";
import { CounterKeys } from "./counter-keys";
import { Details } from "./details";
import { Keys, useKeyboard } from "./keys";
import { modeOf, ModeSwitch } from "./mode";
import { askAboutOldDraft, Note } from "./note";
import * as css from "./pad.module.css";
import { save } from "./save";
import { Scores } from "./scores";
import { SoloStep } from "./solo";
import type { DraftEditor } from "./use-draft";
import type { View } from "./view";

const FORMS = { scores: Scores, details: Details, count: CardCounter };

export function Pad({ editor }: { editor: DraftEditor }): JSX.Element {
  const [copy, draft] = [editor.copy(), editor.draft()];
  const { fields } = draft;
  const mode = modeOf(draft);
  const counting = mode === "count";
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
  const Form = FORMS[mode];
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

  function choose(solo: string): void {
    setRechoosing(false);
    editor.change((now) => chooseSolo(now, solo));
  }

  return (
    <main class={css.screen} data-surface="felt" tabIndex={-1}>
      <form
        id="pad"
        class={classes(css.pad, !choosing && css.withKeys)}
        noValidate
        onSubmit={submit}
      >
        <div class={css.cloth}>
          <div class={css.bar}>
            <IconButton
              class="pad-back"
              icon={ChevronLeft}
              label={_("Score sheet")}
              href={href(sheetPath(copy))}
              data-once
              onClick={leave}
            />
            <div class={css.title}>
              <h1 class={classes(draft.was && css.long)}>{title}</h1>
              {!choosing && players.length === 3 && (
                <button type="button" data-resolo data-once onClick={() => setRechoosing(true)}>
                  {_("Solo?")}
                  <ChevronDown size={14} />
                </button>
              )}
            </div>
            {trump && (
              <PlayingCard key="trump" card={trump} size="small" label={trumpText(trump)} />
            )}
            {!choosing && !lone && <ModeSwitch key="modes" view={view} />}
          </div>
          {choosing ? (
            <SoloStep players={players} solo={fields.solo} choose={choose} />
          ) : (
            <Form view={view} />
          )}
        </div>
        <Note view={view} saving={saving.current} startAgain={editor.startAgain} />
        {!choosing && (counting ? <CounterKeys view={view} /> : <Keys view={view} />)}
      </form>
    </main>
  );
}

// Choosing a file for the page that reviews it.
import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readGroupFile } from "../formats/group-file";
import type { Link } from "../formats/link";
import { type Problem, refuse, refuseOver } from "../rules/problems";
import { IMPORT_BYTES } from "../rules/values";
import { orProblem } from "./file-refusals";
import { go } from "./navigation";
import { Row } from "./parts/list";
import { _ } from "./words";

export type Opened = Link | Problem;

// A file has no address, so the latest one waits here for `/open?copy=N`.
let chosen: { number: number; opened: Opened } | undefined;

export const chosenFile = (number: string | null): Opened | undefined =>
  number === String(chosen?.number) ? chosen?.opened : undefined;

async function read(file: File): Promise<Opened> {
  // A file that a chat or a cloud drive has yet to download can be chosen, but not read.
  const content = await file
    .slice(0, file.size > IMPORT_BYTES ? 0 : undefined)
    .arrayBuffer()
    .catch(() => undefined);
  return orProblem(() => {
    refuseOver(IMPORT_BYTES, file.size, "large_file");
    if (!content) refuse("bad_json", "file_gone");
    return { replica: readGroupFile(new Uint8Array(content)) };
  });
}

/** A row of a list. */
export function OpenCopy(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const opened = await read(file);
    input.value = "";
    chosen = { number: Date.now(), opened };
    go(`/open?copy=${chosen.number}`);
  }
  return (
    <>
      <Row icon={FolderOpen} title={_("Open a copy")} onClick={() => chooser.current?.click()} />
      <li hidden>
        <input
          ref={chooser}
          type="file"
          onChange={({ currentTarget }) => void open(currentTarget)}
        />
      </li>
    </>
  );
}

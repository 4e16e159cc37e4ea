// Links for pytest, which sends and takes only JSON.
import { readGroupFile, writeGroupFile } from "../../static/js/formats/group-file";
import { readLink, writeLink } from "../../static/js/formats/link";
import { writeNotes } from "../../static/js/formats/link-notes";

export const linkOf = (document: string, evening: string) =>
  writeLink(writeGroupFile(readGroupFile(Buffer.from(document))), evening);

export const exportIn = (payload: string) => writeGroupFile(readLink(payload).replica);

export const notesIn = (payload: string) => writeNotes(readLink(payload));

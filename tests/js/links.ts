// Links for pytest, which sends and takes only JSON.
import { readGroupFile, writeGroupFile } from "../../static/js/files/group-file";
import { readLink, writeLink } from "../../static/js/files/link";

export const linkOf = (document: string, evening: string) =>
  writeLink(writeGroupFile(readGroupFile(Buffer.from(document))), evening);

export const exportIn = (payload: string) => writeGroupFile(readLink(payload).replica);

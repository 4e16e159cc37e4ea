// JSON has no bytes, so pytest sends a file as hexadecimal text.
import { type Archive, readArchive } from "../../static/js/files/group-file";

export const readArchiveOf = (hex: string): Archive => readArchive(Buffer.from(hex, "hex"));

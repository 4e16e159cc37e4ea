// A file that one of the server's pages offers, such as the workbook.
import { handOver, isInstalled } from "../../device/share";
import { ask } from "../../ui/ask";
import { mayLeave } from "../../ui/leaving";
import { _ } from "../../ui/words";

/** For clicks on `a[data-file]`. An installed app has no address bar to lead back from a preview. */
export function handOverDownload(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-file]");
  if (!link || !isInstalled()) return;
  event.preventDefault();
  fetchAndHandOver(link.href).catch(() =>
    ask(_("That needs the server, which is out of reach."), [], [[_("Stay here")]]),
  );
}

async function fetchAndHandOver(address: string): Promise<void> {
  if (!(await mayLeave())) return;
  const reply = await fetch(address);
  const name = /filename="?([^";]+)/.exec(reply.headers.get("Content-Disposition") ?? "")?.[1];
  if (!name) return location.assign(address);
  const content = await reply.blob();
  // The share sheet opens only straight after a tap.
  if (await ask(name, [], [[_("Save or send the file"), true], [_("Cancel")]]))
    await handOver(new File([content], name, { type: content.type }));
}

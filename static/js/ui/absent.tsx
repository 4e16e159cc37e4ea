import { Link, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { phone } from "../device/phone";
import { Frame } from "./frame";
import { mayLeave } from "./leaving";
import { href } from "./navigation";
import { Button } from "./parts/button";
import { List, Row } from "./parts/list";
import { _ } from "./words";

/** In place of a match that this phone does not hold, or of an address that has no screen for it. */
export function Absent({ match }: { match: boolean }): JSX.Element {
  const gone = phone.pocket || phone.link !== "down";
  const heading = gone ? _("Not found") : _("Not just now");
  const retry = async (): Promise<void> => {
    if (await mayLeave()) location.reload();
  };
  const dock = (
    <Button kind="main" href={href(phone.group ? "/matches" : "/")}>
      {_("Matches")}
    </Button>
  );
  return (
    <Frame title={heading} dock={dock}>
      <p>
        {gone
          ? match &&
            _("This match is not here. If it was deleted, it comes back when it is restored.")
          : _("That needs the server, which is out of reach.")}
      </p>
      <List>
        {!gone && (
          <Row key="retry" icon={RotateCw} title={_("Try again")} onClick={() => void retry()} />
        )}
        {!phone.group && (
          <Row key="join" icon={Link} title={_("Join with a link")} href={href("/join")} />
        )}
      </List>
    </Frame>
  );
}

// What the first screen adds for somebody who has no match yet.
import { FileSpreadsheet, HardDriveUpload, Link, Smartphone } from "lucide-preact";
import type { JSX } from "preact";
import { canInstall, install } from "../../device/installing";
import { page } from "../../device/page";
import { phone } from "../../device/phone";
import { FirstEveningRow } from "../../ui/first-evening-row";
import { LanguageSwitch } from "../../ui/language";
import { href } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import { Button } from "../../ui/parts/button";
import { List, Row } from "../../ui/parts/list";
import { _ } from "../../ui/words";
import { isAnotherGroup } from "./another-group";
import * as css from "./new-match.module.css";

export const isFirstScreen = (): boolean => !isAnotherGroup() && !phone.matches.size;

export const WelcomeActions = (): JSX.Element => (
  <>
    <Button small class={css.link} icon={Link} href={href("/open")}>
      {_("I have a link")}
    </Button>
    <LanguageSwitch />
  </>
);

export function Welcome(): JSX.Element {
  const isFirst = isFirstScreen();
  const isNewGroup = writableGroup() ? !phone.matches.size : !page().closed;
  return (
    <>
      <List>
        {isFirst && <FirstEveningRow key="steps" />}
        {isFirst && (
          <Row
            key="backup"
            icon={HardDriveUpload}
            title={_("Bring matches from a backup")}
            href={href("/open")}
          />
        )}
        {isNewGroup && !phone.pocket && (
          <Row
            key="spreadsheet"
            icon={FileSpreadsheet}
            title={_("Bring old results from a spreadsheet")}
            href={`${page().root}/group/notebook/start`}
          />
        )}
        {isFirst && canInstall() && (
          <Row
            key="install"
            icon={Smartphone}
            title={_("Install the app")}
            data-once
            onClick={install}
          />
        )}
      </List>
      {isFirst && (
        <p class={css.about}>
          {_("A score pad for Kanasta: it does the sums, and needs no signal or account.")}
        </p>
      )}
    </>
  );
}

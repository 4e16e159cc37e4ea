// The group's page: its name, the way to its players and rules, its copies, and this phone's settings.
import { FileDown, FileUp, Link, Plus, SlidersHorizontal, Smartphone, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setGroupName } from "../../device/group";
import { page } from "../../device/page";
import { type Group, phone } from "../../device/phone";
import { GROUP_NAME_LENGTH } from "../../rules/values";
import { Frame } from "../../ui/frame";
import { groupLabel } from "../../ui/group-label";
import { LanguageRow } from "../../ui/language";
import { namesOf } from "../../ui/names";
import { groupQuery, href } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { Disc, Discs } from "../../ui/parts/disc";
import { TextField } from "../../ui/parts/field";
import { List, Row } from "../../ui/parts/list";
import { unlessRefused } from "../../ui/refusals";
import type { ScreenProps } from "../../ui/route";
import { whyShutOut } from "../../ui/shut-out";
import { lostName } from "../../ui/way-back";
import { _ } from "../../ui/words";
import { Copies } from "./copies";
import * as css from "./group.module.css";
import { playersInOrder } from "./players";
import { offerUndo, Saved } from "./saved";

const DISCS_SHOWN = 4;

export function GroupScreen({ query }: ScreenProps): JSX.Element {
  const { group, pocket } = phone;
  const served = group && !pocket && !group.shutOut;
  return (
    <Frame title={_("Group")} toast={<Saved />}>
      {group?.can_write && <GroupName group={group} lost={lostName(query, "name")} />}
      {group?.can_write && (
        <List id="our-group">
          <Row
            icon={Users}
            title={_("Players")}
            href={href("/group/players")}
            hint={<Discs names={namesOf(playersInOrder().slice(0, DISCS_SHOWN))} />}
          />
          <Row icon={SlidersHorizontal} title={_("House rules")} href={href("/group/rules")} />
          {served && <PhonesRow />}
        </List>
      )}
      {!group?.can_write && (
        <List id="our-group">
          {served && <PhonesRow />}
          <Row icon={Link} title={_("I have a link or a copy")} href={href("/open")} />
        </List>
      )}
      <Copies />
      {served && group.can_write && <Spreadsheets />}
      <List title={_("This phone")}>
        <LanguageRow />
        {!pocket && <OtherGroups />}
      </List>
    </Frame>
  );
}

const PhonesRow = (): JSX.Element => (
  <Row icon={Smartphone} title={_("Phones and links")} href={href("/group/links")} />
);

const Spreadsheets = (): JSX.Element => (
  <List>
    <Row
      icon={FileUp}
      title={_("Bring old results from a spreadsheet")}
      href={href("/group/import")}
    />
    <Row
      icon={FileDown}
      title={_("Download for Excel")}
      href={href("/group/export.xlsx")}
      end={null}
      download
      data-file
    />
  </List>
);

/** Typing is saved on leaving the box. A `lost` name that fills it waits for Save. */
function GroupName({ group, lost }: { group: Group; lost?: string }): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>();
  const name = group.named ? group.name : "";
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const wanted = typed ?? lost;
    if (wanted === undefined || !(await unlessRefused(() => setGroupName(wanted)))) return;
    setTyped(undefined);
    if (lost !== undefined) offerUndo(() => setGroupName(name));
  }
  return (
    <form class={css.name} onSubmit={(event) => void save(event)}>
      <TextField
        label={_("The group's name")}
        name="name"
        autocomplete="off"
        enterKeyHint="done"
        maxLength={GROUP_NAME_LENGTH}
        placeholder={group.named ? "" : group.name}
        value={typed ?? lost ?? name}
        onValue={setTyped}
        onBlur={(event) => lost === undefined && void save(event)}
      />
      {lost !== undefined && (
        <Button kind="main" type="submit">
          {_("Save")}
        </Button>
      )}
    </form>
  );
}

function OtherGroups(): JSX.Element {
  const others = [...phone.groups.values()].filter(({ uid }) => uid !== phone.group?.uid);
  return (
    <>
      {others.map((group) => (
        <Row
          key={group.uid}
          lead={<Disc name={groupLabel(group)} among={[]} size={26} />}
          title={_("Switch to %(name)s", { name: groupLabel(group) })}
          hint={group.shutOut && whyShutOut(group.shutOut)}
          href={href(`/matches?${groupQuery(group)}`)}
        />
      ))}
      {phone.group && !page().closed && (
        <Row key="new" icon={Plus} title={_("Start another group")} href={href("/new?group=new")} />
      )}
    </>
  );
}

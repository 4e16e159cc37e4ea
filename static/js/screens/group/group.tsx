// The group's page: its name, the way to its players and rules, its copies, and this phone's settings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setGroupName } from "../../device/group";
import { switchGroup } from "../../device/groups";
import { page } from "../../device/page";
import { type Group, phone } from "../../device/store";
import { GROUP_NAME_LENGTH } from "../../rules/values";
import { Frame } from "../../ui/frame";
import { groupLabel } from "../../ui/group-label";
import { LanguageSwitch } from "../../ui/language";
import { go, groupQuery, href } from "../../ui/navigation";
import { unlessRefused } from "../../ui/refusals";
import type { ScreenProps } from "../../ui/route";
import { whyShutOut } from "../../ui/shut-out";
import { lostName } from "../../ui/way-back";
import { _ } from "../../ui/words";
import { Copies } from "./copies";
import { offerUndo, Saved } from "./saved";

export function GroupScreen({ query }: ScreenProps): JSX.Element {
  const { group, pocket } = phone;
  const served = group && !pocket && !group.shutOut;
  const row = (path: string, label: string): JSX.Element => (
    <a key={path} href={href(path)}>
      {label}
    </a>
  );
  return (
    <Frame title={_("Group")}>
      <Saved />
      {group?.can_write && <GroupName group={group} lost={lostName(query, "name")} />}
      <div class="panel menu">
        {group?.can_write && [
          row("/group/players", _("Players")),
          row("/group/rules", _("House rules")),
        ]}
        {served && row("/group/links", _("Phones and links"))}
        {served &&
          group.can_write && [
            row("/group/import", _("Bring old results from a spreadsheet")),
            <a key="workbook" href={href("/group/export.xlsx")} download data-file>
              {_("Download for Excel")}
            </a>,
          ]}
        {!group?.can_write && row("/open", _("I have a link or a copy"))}
      </div>
      <Copies />
      {!pocket && <OtherGroups />}
      <div class="buttons">
        <LanguageSwitch />
      </div>
    </Frame>
  );
}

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
    <form onSubmit={(event) => void save(event)}>
      <label class="field">
        <span>{_("The group's name")}</span>
        <input
          name="name"
          autocomplete="off"
          enterKeyHint="done"
          maxLength={GROUP_NAME_LENGTH}
          placeholder={group.named ? "" : group.name}
          value={typed ?? lost ?? name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={(event) => lost === undefined && void save(event)}
        />
      </label>
      {lost !== undefined && <button class="button primary">{_("Save")}</button>}
    </form>
  );
}

/** By its uid, since the open group may have had the same number. */
async function switchTo({ uid }: Group, event: Event): Promise<void> {
  event.preventDefault();
  await switchGroup(uid);
  go("/matches");
}

function OtherGroups(): JSX.Element | null {
  const others = [...phone.groups.values()].filter(({ uid }) => uid !== phone.group?.uid);
  const mayStart = phone.group && !page().closed;
  if (!others.length && !mayStart) return null;
  return (
    <div class="panel menu">
      {others.map((group) => (
        <a
          key={group.uid}
          href={href(`/matches?${groupQuery(group)}`)}
          onClick={(event) => void switchTo(group, event)}
        >
          {_("Switch to %(name)s", { name: groupLabel(group) })}
          {group.shutOut && <small>{whyShutOut(group.shutOut)}</small>}
        </a>
      ))}
      {mayStart && <a href={href("/new?group=new")}>{_("Start another group")}</a>}
    </div>
  );
}

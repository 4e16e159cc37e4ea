// The group's page: its name, the way to its players and rules, its copies, and this phone's settings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setGroupName } from "../../device/group";
import { page } from "../../device/page";
import { type Group, phone } from "../../device/store";
import { GROUP_NAME_LENGTH } from "../../rules/values";
import { Frame } from "../../ui/frame";
import { LanguageSwitch } from "../../ui/language";
import { href } from "../../ui/navigation";
import { unlessRefused } from "../../ui/refusals";
import { _ } from "../../ui/words";
import { Copies } from "./copies";

export function GroupScreen(): JSX.Element {
  const { group, pocket } = phone;
  const served = group && !pocket && !group.shutOut;
  const row = (path: string, label: string): JSX.Element => (
    <a key={path} href={href(path)}>
      {label}
    </a>
  );
  return (
    <Frame title={_("Group")}>
      {group?.can_write && <GroupName group={group} />}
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

function GroupName({ group }: { group: Group }): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>();
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (typed !== undefined && (await unlessRefused(() => setGroupName(typed))))
      setTyped(undefined);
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
          value={typed ?? (group.named ? group.name : "")}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={(event) => void save(event)}
        />
      </label>
    </form>
  );
}

function OtherGroups(): JSX.Element | null {
  const others = [...phone.groups.values()].filter(({ uid }) => uid !== phone.group?.uid);
  const mayStart = phone.group && !page().closed;
  if (!others.length && !mayStart) return null;
  return (
    <div class="panel menu">
      {others.map(({ id, name }) => (
        <a key={id} href={href(`/matches?group=${id}`)}>
          {_("Switch to %(name)s", { name: name || _("Group") })}
        </a>
      ))}
      {mayStart && <a href={href("/new?group=new")}>{_("Start another group")}</a>}
    </div>
  );
}

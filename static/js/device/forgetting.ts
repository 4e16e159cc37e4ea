import { firstPrefix, ofGroup, writeLocal, prefixed, storedKeys } from "./memory";
import { FORGOTTEN } from "./opening";
import { type Group, keeper, phone } from "./store";

/** Removes all that this phone holds of a group. */
export async function forgetGroup({ uid, id }: Pick<Group, "uid" | "id">): Promise<void> {
  if (phone.group?.uid === uid) phone.group = null;
  phone.groups.delete(uid);
  phone.shelf(uid).clear();
  const first = ["match", "draft", "outbox"].map((folder) => `${firstPrefix()}${folder}/${id}/`);
  for (const key of [prefixed(ofGroup("", uid)), ...first].flatMap(storedKeys))
    localStorage.removeItem(key);
  await keeper().catchingStorageErrors(() => keeper().storage.removeGroup(uid));
  writeLocal(FORGOTTEN, { uid, at: Date.now() });
}

import { forgetGroup as forget } from "./groups";

export const forgetGroup = ({ uid }: { uid: string }): Promise<void> => forget(uid);

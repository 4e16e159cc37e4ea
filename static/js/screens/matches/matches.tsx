import type { JSX } from "preact";
import { HistoryScreen } from "./history";

export const MatchesScreen = (): JSX.Element => (
  <HistoryScreen params={[]} query={new URLSearchParams()} />
);

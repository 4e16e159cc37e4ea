export { summaryOf as briefOf } from "../../stats/summary";
export { isAbandoned } from "./matches";

import { Phone } from "./state";

/** This page's one phone. */
export const phone = new Phone();

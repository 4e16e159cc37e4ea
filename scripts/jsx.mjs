// What the build gives every script that has JSX.
export { Fragment, h } from "preact";

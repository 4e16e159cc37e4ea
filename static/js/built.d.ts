// The build checks that each class exists.
declare module "*.module.css" {
  const classes: Record<string, string>;
  export = classes;
}

// By the English. The build makes it from tr.po.
declare module "*/turkish.js" {
  const messages: Record<string, string | undefined>;
  export default messages;
}

// The build checks that each class exists.
declare module "*.module.css" {
  const classes: Record<string, string>;
  export = classes;
}

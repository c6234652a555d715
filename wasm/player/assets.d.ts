// What bundler-plugins.js makes of imports that are not TypeScript.

declare module "*.wasm" {
  const base64: string;
  export default base64;
}

declare module "*.wasm?deflated" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const minified: string;
  export default minified;
}

// `bundle.js` loads these as strings.

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.gcg" {
  const text: string;
  export default text;
}

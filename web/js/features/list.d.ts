// The build makes this module from the list in py/codebreaker/app/features.py.

declare module "listed-features" {
  /** The `start` function of each feature's `index.js`, in the order of the list. */
  export const starts: (() => void)[];
}

/**
 * False on a page that loads the kit by an import map, where nothing gives `process.env.NODE_ENV`.
 * `typeof process` would not do: a bundler replaces the whole expression, and defines no `process`.
 */
export const HAS_ENV: boolean = /* @__PURE__ */ ((): boolean => {
  try {
    return process.env.NODE_ENV !== '';
  } catch {
    return false;
  }
})();

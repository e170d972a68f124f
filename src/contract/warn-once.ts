const given = /* @__PURE__ */ new WeakMap<object, Set<string>>();

/**
 * Logs a development warning, once for each `about` (a view, a world, a component's state…).
 * Call it inside `if (HAS_ENV && process.env.NODE_ENV !== 'production')`, written out in full, so that a
 * production bundle drops the check and its text. A part calls `ctx.warn` inside the same test.
 */
export function warnOnce(about: object, message: string, cause?: unknown): void {
  const messages = given.get(about) ?? new Set();
  if (messages.has(message)) return;
  given.set(about, messages.add(message));
  console.warn(`koota-camera: ${message}`, ...(cause ? [cause] : []));
}

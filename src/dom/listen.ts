export type Stop = () => void;

/** Adds listeners, and returns the function that removes them all. */
export function listen(
  target: EventTarget,
  handlers: Record<string, (event: never) => void>,
  options: AddEventListenerOptions
): Stop {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, options);
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler, options);
  };
}

/** The element that an event began on, even inside a shadow root. */
export function originOf(event: Event): Element {
  const target = event.target as Element;
  return target?.shadowRoot ? (event.composedPath()[0] as Element) : target;
}

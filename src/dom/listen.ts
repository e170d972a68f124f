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

export function joinStops(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

/** The element that an event began on, even inside an open shadow root. */
export function originOf(event: Event): Element {
  const target = event.target as Element;
  return target?.shadowRoot ? (event.composedPath()[0] as Element) : target;
}

/** The document of an event, whether it was sent to an element, a window or the document itself. */
export function pageOf({ target }: Event): Document {
  return (target as Node).ownerDocument ?? (target as Window).document ?? target;
}

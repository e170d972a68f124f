/** Inline, so that the panel needs no style sheet and outranks the page's. */
export const STYLES = {
  panel:
    'position:absolute;z-index:2147483647;box-sizing:border-box;overflow:auto;overscroll-behavior:contain;' +
    'padding:4px 10px;border-radius:8px;background:#131a24f0;color:#dfe7f1;color-scheme:dark;' +
    'font:11px/1.5 ui-monospace,Menlo,Consolas,monospace;text-align:left;pointer-events:auto',
  heading:
    'display:list-item;padding:4px 0;cursor:pointer;font-weight:700;color:#8fd0ff;' +
    'overflow:hidden;text-overflow:ellipsis;white-space:nowrap',
  row: 'display:flex;align-items:center;gap:3px;margin:2px 0',
  label: 'flex:0 0 128px;overflow:hidden;text-overflow:ellipsis;user-select:none',
  input:
    'flex:1;box-sizing:border-box;width:100%;min-width:0;margin:0;padding:2px 5px;border:0;' +
    'border-radius:4px;background:#2a3545;color:inherit;font:inherit',
  plot: 'display:block;width:100%;height:36px;border-radius:4px;background:#0c1118',
  error: 'color:#ff9c8f;overflow-wrap:anywhere',
  footer: 'position:sticky;bottom:-4px;padding:4px 0 6px;background:#131a24',
};

/** CSS pixels of canvas under which a panel at the side would cover the middle of the picture. */
const NARROW = 680;
const AT_SIDE = { inset: '10px 10px auto auto', width: '290px', maxHeight: 'calc(100% - 20px)' };
const AT_BOTTOM = { inset: 'auto 10px 10px', width: 'auto', maxHeight: '36%' };

/** Puts the panel where it leaves the middle of the picture free. Returns true if that is the side. */
export function dock(panel: HTMLElement): boolean {
  const isAtSide = (panel.parentElement?.clientWidth || NARROW) >= NARROW;
  const place = isAtSide ? AT_SIDE : AT_BOTTOM;
  if (panel.style.width !== place.width) Object.assign(panel.style, place);
  return isAtSide;
}

/** Makes an element. Strings among `children` become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  props: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return Object.assign(element, props);
}

/** Names a control for screen readers. */
export function named<Control extends Element>(name: string, control: Control): Control {
  control.setAttribute('aria-label', name);
  return control;
}

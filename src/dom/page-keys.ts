// Which keys belong to the HTML that has the focus, and not to any view.

const roles = (names: string): string => names.replace(/\w+/g, '[role=$&]');

/** These act on Space and Enter. */
const BUTTONS =
  'button,summary,audio,video,' +
  'input:is([type=checkbox],[type=radio],[type=button],[type=submit],[type=reset],' +
  '[type=image],[type=file],[type=color]),' +
  roles('button,checkbox,switch,radio,tab');

/** These act on the arrows, Home, End and the page keys. */
const STEPPERS =
  'audio,video,input:is([type=radio],[type=range]),' +
  roles('slider,radio,radiogroup,tab,tablist,toolbar,separator');

const DIALOGS = 'dialog,' + roles('dialog,alertdialog');

/** These take text, or jump to the item that is typed. An `input` does unless it is listed above. */
const FIELDS =
  'input,textarea,select,[contenteditable]:not([contenteditable=false]),' +
  roles('spinbutton,textbox,searchbox,combobox,listbox,menu,menubar,tree,grid,treegrid');

/** An element and all that holds it, through shadow roots. */
function lineOf(element: Element | null | undefined): Element[] {
  const line = [];
  for (
    let at = element;
    at?.matches;
    at = at.parentElement ?? (at.parentNode as ShadowRoot)?.host
  ) {
    line.push(at);
  }
  return line;
}

function scrolls(box: Element, code: string): boolean {
  const isSideways = /Left|Right/.test(code);
  const hasMore = isSideways
    ? box.scrollWidth > box.clientWidth
    : box.scrollHeight > box.clientHeight;
  if (!hasMore) return false;
  const style = box.ownerDocument.defaultView!.getComputedStyle(box);
  return /auto|scroll/.test(isSideways ? style.overflowX : style.overflowY);
}

/** The focus and what holds it, short of what also holds the canvas: that is the view's own home. */
function lineApart(focus: Element, canvas: Element | null | undefined): Element[] {
  const home = lineOf(canvas ?? focus.ownerDocument?.body);
  return lineOf(focus).filter((element) => !home.includes(element));
}

/**
 * True if the element with the focus has a use for this key. A Play button keeps the focus after
 * it has captured the mouse, so with `isLocked` only text counts.
 */
export function isPageKey(
  code: string,
  focus: Element,
  canvas: Element | null | undefined,
  isLocked: boolean
): boolean {
  if ((focus as HTMLElement).isContentEditable) return true;
  const isPress = /Space|Enter/.test(code);
  const isStep = /^(Arrow|Page|Home|End)/.test(code);
  const isControl = (element: Element): boolean => {
    const isButton = element.matches(BUTTONS);
    const isStepper = element.matches(STEPPERS);
    if (!isButton && !isStepper) return element.matches(FIELDS);
    return !isLocked && ((isPress && isButton) || (isStep && isStepper));
  };
  const isPane = (element: Element): boolean => element.matches(DIALOGS) || scrolls(element, code);
  const mayScroll = !isLocked && (isStep || code === 'Space');
  return lineOf(focus).some(isControl) || (mayScroll && lineApart(focus, canvas).some(isPane));
}

/** True if the page has put a canvas out of reach: it is inert, or behind a modal dialog. */
export function isShutOut(canvas: Element, focus: Element): boolean {
  return (
    lineOf(canvas).some((element) => element.hasAttribute('inert')) ||
    lineApart(focus, canvas).some((element) =>
      element.matches(element.localName === 'dialog' ? ':modal' : '[aria-modal=true]')
    )
  );
}

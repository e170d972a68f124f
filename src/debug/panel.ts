import type { Fields } from '../contract/options';
import type { Shot } from '../core/pipeline/shot';
import { getRuntime } from '../core/runtime/runtime';
import type { View } from '../core/view/view';
import { create, named, STYLES } from './panel-dom';
import { fieldsFor, type Edit, type Field } from './panel-fields';
import { toJsx } from './to-jsx';
import { partsOf, shotsOf, tuningsOf, type Tuning } from './tuning';

/** It reads the camera on a timer, so that frames do none of its work. */
const REFRESH_MS = 150;
/** R3F listens for these on the element that holds the canvas, and would pick through the panel. */
const PICKING_EVENTS = [
  'click',
  'dblclick',
  'contextmenu',
  'wheel',
  'pointerdown',
  'pointermove',
  'pointerup',
];

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** Shows one shot's options at a time, lets the user change them, and copies its view as JSX. */
export class Panel {
  private readonly title = create('summary', STYLES.heading);
  private readonly picker = named('Shot', create('select', STYLES.input));
  private readonly sections = create('div', '');
  private readonly error = create('div', STYLES.error);
  private readonly note = create('div', '');
  private readonly code = named(
    'JSX',
    create('textarea', `${STYLES.input};display:none;white-space:pre`, { readOnly: true, rows: 8 })
  );
  private readonly element: HTMLDetailsElement;
  private readonly timer: ReturnType<typeof setInterval>;
  private views: readonly View[] = [];
  /** The picker's entries after the first, which follows the live shot. */
  private listed: Shot[] = [];
  private labels: string[] = [];
  private picked: Shot | undefined;
  /** The shot whose options are shown, and its parts. */
  private shown: unknown[] = [];
  private fields: Field[] = [];
  /** What the edited options were at first, by the object that holds them. */
  private readonly originals = new Map<Fields, [Tuning, Fields]>();

  constructor(parent: HTMLElement) {
    const button = (text: string, onclick: () => void): HTMLElement =>
      create(
        'button',
        `${STYLES.input};cursor:pointer;padding:4px`,
        { type: 'button', onclick },
        text
      );
    const buttons = create(
      'div',
      STYLES.row,
      {},
      button('Copy JSX', this.copy),
      button('Undo edits', this.undoEdits)
    );
    const footer = create('div', STYLES.footer, {}, this.error, buttons, this.note, this.code);
    this.element = named(
      'Camera debug',
      create(
        'details',
        STYLES.panel,
        { open: true },
        this.title,
        this.picker,
        this.sections,
        footer
      )
    );
    this.error.setAttribute('role', 'alert');
    this.note.setAttribute('role', 'status');
    this.picker.onchange = () => {
      this.picked = this.listed[this.picker.selectedIndex - 1];
      this.refresh();
    };
    // A change of shot must not take a field from under the user's hand.
    for (const type of ['focusin', 'pointerdown']) {
      this.sections.addEventListener(type, () => (this.picked = this.shown[0] as Shot));
    }
    for (const type of PICKING_EVENTS) {
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    parent.append(this.element);
    this.timer = setInterval(this.refresh, REFRESH_MS);
  }

  watch(views: readonly View[]): void {
    this.views = views;
    this.refresh();
  }

  dispose(): void {
    clearInterval(this.timer);
    this.element.remove();
  }

  private get shot(): Shot | undefined {
    return this.picked ?? this.listed[0]?.view.live;
  }

  private readonly refresh = (): void => {
    this.listShots();
    const { shot } = this;
    const shown = shot ? [shot, ...partsOf(shot)] : [];
    if (!isSameList(shown, this.shown)) this.build(shot);
    this.shown = shown;
    const blend = shot?.view.director?.describeBlend();
    const status = blend
      ? `${blend.from} → ${blend.to} ${Math.round(100 * blend.progress)}%`
      : shot?.view.live.name;
    const title = `Camera: ${status ?? 'no view'}`;
    if (this.title.textContent !== title) this.title.textContent = title;
    for (const field of this.fields) field.refresh();
  };

  private listShots(): void {
    const views = this.views.filter((view) => view.shot.isAlive);
    for (const view of views) getRuntime(view.runtime.world);
    const shots = (this.listed = views.flatMap(shotsOf));
    const labels = shots.map((shot) =>
      shot === shot.view.shot ? shot.name : `${shot.view.shot.name} › ${shot.name}`
    );
    if (!shots.includes(this.picked!)) this.picked = undefined;
    if (!isSameList(labels, this.labels)) {
      this.picker.replaceChildren(
        ...['(the live shot)', ...labels].map((label) => create('option', '', {}, label))
      );
    }
    this.labels = labels;
    const index = shots.indexOf(this.picked!) + 1;
    if (index !== this.picker.selectedIndex) this.picker.selectedIndex = index;
  }

  private build(shot: Shot | undefined): void {
    this.fields = [];
    this.error.textContent = '';
    const tunings = shot?.isAlive ? tuningsOf(shot) : [];
    const sections = tunings.map((tuning, index) => {
      const fields = tuning.keys.flatMap((key) => fieldsFor(tuning, key, this.edit));
      const heading = create('summary', STYLES.heading, {}, tuning.spec.name);
      this.fields.push(...fields);
      // The last is the most particular to this shot, and the likeliest to be tuned.
      const open = index === tunings.length - 1;
      return create('details', '', { open }, heading, ...fields.map((field) => field.element));
    });
    this.sections.replaceChildren(...sections);
  }

  private readonly edit: Edit = (tuning, key, value) =>
    this.attempt(() => {
      const before = {
        [key]: tuning.read(key) ?? (tuning.isSteered(key) ? tuning.fallback(key) : undefined),
      };
      tuning.write({ [key]: value });
      this.originals.set(tuning.state, [
        tuning,
        { ...before, ...this.originals.get(tuning.state)?.[1] },
      ]);
    });

  /** A component's options go back all at once, since limits could conflict on the way. */
  private readonly undoEdits = (): void =>
    this.attempt(() => {
      for (const [state, [tuning, values]] of this.originals) {
        this.originals.delete(state);
        tuning.write(values);
      }
    });

  private attempt(change: () => void): void {
    this.error.textContent = this.note.textContent = '';
    this.code.style.display = 'none';
    try {
      change();
    } catch (error) {
      this.error.textContent = (error as Error).message;
    }
    this.refresh();
  }

  private readonly copy = async (): Promise<void> => {
    this.refresh();
    if (!this.shot) return;
    const { code, note } = this;
    code.value = toJsx(this.shot.view);
    code.style.display = 'block';
    try {
      await navigator.clipboard.writeText(code.value);
      note.textContent = 'Copied.';
    } catch {
      code.select();
      note.textContent = 'The browser refused the clipboard. Copy it from here:';
    }
  };
}

import type { Fields } from '../contract/options';
import { getRuntime } from '../core/bind/get-runtime';
import { blendStateOf } from '../core/handle/camera-state';
import type { BoundShot } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { nameOf } from '../core/state/view-queries';
import { create, dock, named, STYLES } from './panel-dom';
import { fieldsFor, type Edit, type Field } from './panel-fields';
import { MotionPlot } from './panel-plot';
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
  private readonly plot = new MotionPlot();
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
  private listed: BoundShot[] = [];
  private labels: string[] = [];
  private picked: BoundShot | undefined;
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
        {},
        this.title,
        this.picker,
        this.plot.element,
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
      this.sections.addEventListener(type, () => (this.picked = this.shown[0] as BoundShot));
    }
    for (const type of PICKING_EVENTS) {
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    parent.append(this.element);
    this.element.open = dock(this.element);
    this.timer = setInterval(this.refresh, REFRESH_MS);
  }

  watch(views: readonly View[]): void {
    this.views = views;
    this.refresh();
  }

  /** Call after each frame. It only notes three numbers; the timer draws them. */
  readonly sample = (): void => {
    const view = this.picked?.view ?? this.listed[0]?.view;
    if (view) this.plot.sample(view);
  };

  dispose(): void {
    clearInterval(this.timer);
    this.element.remove();
  }

  private get bound(): BoundShot | undefined {
    const { picked, listed } = this;
    return picked ?? listed.find(({ shot }) => shot === listed[0].view.live) ?? listed[0];
  }

  private readonly refresh = (): void => {
    dock(this.element);
    this.listShots();
    const { bound } = this;
    const shown = bound ? [bound, ...partsOf(bound.shot)] : [];
    if (!isSameList(shown, this.shown)) this.build(bound);
    this.shown = shown;
    const blend = bound && blendStateOf(bound.view);
    const status = blend
      ? `${blend.from} → ${blend.to} ${Math.round(100 * blend.progress)}%`
      : bound && nameOf(bound.view, bound.view.live);
    const title = `Camera: ${status ?? 'no view'}`;
    if (this.title.textContent !== title) this.title.textContent = title;
    this.plot.draw();
    for (const field of this.fields) field.refresh();
  };

  private listShots(): void {
    const views = this.views.filter((view) => view.shot.isAlive);
    const shots = (this.listed = views.flatMap((view) => {
      const runtime = getRuntime(view.world);
      return shotsOf(view).map((shot) => runtime.shots.get(shot.entity)!);
    }));
    const labels = shots.map(({ view, shot }) =>
      shot === view.shot ? nameOf(view) : `${nameOf(view)} › ${nameOf(view, shot)}`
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

  private build(bound: BoundShot | undefined): void {
    this.fields = [];
    this.error.textContent = '';
    const tunings = bound?.shot.isAlive ? tuningsOf(bound.view, bound.shot) : [];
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
    if (!this.bound) return;
    const { code, note } = this;
    code.value = toJsx(this.bound.view);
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

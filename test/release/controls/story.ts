export type Args = Record<string, unknown>;

/** A row of the Controls panel. */
export interface Control {
  name: string;
  type: string;
  min?: number;
  max?: number;
  options?: unknown[];
  value: unknown;
  description?: string;
  /** The arg that must be on for it to be shown. */
  if?: { arg: string; eq?: unknown; truthy?: boolean };
}

export interface OpenStory {
  controls(): Promise<Control[]>;
  /** Goes to another story, as the sidebar does. */
  show(id: string): Promise<void>;
  /** Changes args in the running story, as a control does. Gives the message that it then shows. */
  set(args: Args): Promise<string | undefined>;
  /** Starts the story anew with `first`, sets `changes` and plays, until a frame differs from `usual`. */
  replay(first: Args, changes: Args, usual?: string[]): Promise<string[] | 'refused'>;
}

interface Row extends Pick<Control, 'options' | 'description' | 'if'> {
  control?: Pick<Control, 'type' | 'min' | 'max'> & { disable?: boolean };
}

interface Preview {
  currentRender?: {
    phase?: string;
    story?: { id: string; argTypes: Record<string, Row>; initialArgs: Args };
  };
  onUpdateArgs(event: { storyId: string; updatedArgs: Args }): Promise<void>;
  onSetCurrentStory(event: { storyId: string }): Promise<void>;
  onResetArgs(event: { storyId: string }): Promise<void>;
  onForceRemount(event: { storyId: string }): Promise<void>;
}

/** Runs in the page. Works the story through the calls that Storybook's own panel makes. */
export function installStory() {
  const preview = () =>
    (window as unknown as { __STORYBOOK_PREVIEW__?: Preview }).__STORYBOOK_PREVIEW__;
  const story = () => preview()!.currentRender!.story!;
  const message = () =>
    document.querySelector('.tune-panel [role=alert]')?.textContent ?? undefined;

  async function untilReady() {
    const deadline = Date.now() + 60_000;
    do {
      await window.clock.settle();
      if (document.querySelector('.sb-show-errordisplay')) {
        throw new Error(`An error page: ${document.querySelector('#error-message')!.textContent}`);
      }
      if (preview()?.currentRender?.phase === 'finished' && window.watcher.isReady()) return;
      await new Promise((resolve) => setTimeout(resolve, 4));
      window.clock.hurry();
    } while (Date.now() < deadline);
    throw new Error('The story never became ready.');
  }

  async function set(updatedArgs: Args) {
    await preview()!.onUpdateArgs({ storyId: story().id, updatedArgs });
    // A second wait, for a story that its error boundary has started again.
    await untilReady();
    await untilReady();
    return message();
  }

  window.story = {
    set,
    async show(storyId) {
      await untilReady();
      await preview()!.onSetCurrentStory({ storyId });
      await untilReady();
    },
    async controls() {
      await untilReady();
      const { argTypes, initialArgs } = story();
      return Object.entries(argTypes).flatMap(([name, { control, ...row }]) => {
        if (!control || control.disable) return [];
        const { options, description } = row;
        return { ...control, name, options, description, if: row.if, value: initialArgs[name] };
      });
    },
    async replay(first, changes, usual) {
      const storyId = story().id;
      await preview()!.onResetArgs({ storyId });
      await set(first);
      window.clock.reseed();
      await preview()!.onForceRemount({ storyId });
      await untilReady();
      await window.clock.tick();
      window.watcher.look();
      if (await set(changes)) return 'refused';
      const seen: string[] = [];
      for (const _ of window.play()) {
        await window.clock.tick();
        seen.push(window.watcher.look());
        if (usual && seen.at(-1) !== usual[seen.length - 1]) break;
      }
      return seen;
    },
  };
}

declare global {
  interface Window {
    story: OpenStory;
  }
}

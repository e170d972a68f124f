import type { Meta, StoryObj } from '@storybook/react-vite';
import { ScrollStory } from './scroll-story/app';

export default { title: 'Showcase/Scroll story', component: ScrollStory } satisfies Meta<
  typeof ScrollStory
>;

/**
 * The page's scroll is the `progress` of a `<ShotSequence>`. Each shot has an `<AutoFit>`, and `insets`n * keeps its subject clear of the text on any screen.
 */
export const Play: StoryObj<typeof ScrollStory> = { name: 'Scroll story' };

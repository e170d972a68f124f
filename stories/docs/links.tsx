import { DocsContext } from '@storybook/addon-docs/blocks';
import { createContext, useContext, type ComponentProps, type MouseEvent } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { toId } from 'storybook/internal/csf';
import readme from '../../README.md?raw';
import { manualOf } from './readme';
import scenes from './scenes.json';

export const MANUAL = manualOf(readme);
export const SCENES: Record<string, { id: string; file: string; shows?: string[] }> = scenes;

const COMPONENT_FILES = Object.keys(import.meta.glob('./generated/component-*.mdx'));

const docsPath = (title: string) => `?path=/docs/${toId(title, 'docs')}`;
export const storyPath = (scene: string) => `?path=/story/${SCENES[scene].id}`;
export const pictureOf = (scene: string) => `images/${scene}.jpg`;

/** The Docs page of a component, if the name is one. */
export function componentPath(name: string) {
  const isComponent = COMPONENT_FILES.includes(`./generated/component-${name}.mdx`);
  return isComponent ? docsPath(`Components/${name}`) : undefined;
}

/** Where a link of the Markdown files leads in Storybook. Other files of the checkout have no page. */
export function resolveLink(href: string) {
  if (/^(https:|#)/.test(href)) return href;
  const [path, anchor] = href.replace(/^(\.\.\/|docs\/)/, '').split('#');
  if (path === 'README.md') return docsPath('Welcome');
  const page = MANUAL.find(({ file }) => `${file}.md` === path);
  if (page) return docsPath(page.title) + (anchor ? `#${anchor}` : '');
  const scene = Object.keys(SCENES).find((name) => path.startsWith(`stories/${SCENES[name].file}`));
  return scene && storyPath(scene);
}

export const IsInLink = createContext(false);

/** A link from inside the preview's frame, which moves the whole Storybook with no reload. */
export function Link({ to, children, ...props }: ComponentProps<'a'> & { to: string }) {
  const { channel } = useContext(DocsContext);
  const isOutside = to.startsWith('https:');
  function follow(event: MouseEvent) {
    if (isOutside || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (window.parent === window && !to.startsWith('#')) return;
    event.preventDefault();
    if (to.startsWith('#')) document.getElementById(to.slice(1))?.scrollIntoView();
    channel.emit(NAVIGATE_URL, to);
  }
  const href = to.startsWith('?') ? `./${to}` : to;
  return (
    <a {...props} href={href} target={isOutside ? '_blank' : '_top'} onClick={follow}>
      <IsInLink value>{children}</IsInLink>
    </a>
  );
}

import { Markdown, Source, Unstyled } from '@storybook/addon-docs/blocks';
import { useContext, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import './docs.css';
import { componentPath, IsInLink, Link, resolveLink } from './links';

type Language = ComponentProps<typeof Source>['language'];
const LANGUAGES: Record<string, Language> = { tsx: 'tsx', ts: 'typescript', sh: 'bash' };

function Anchor({ href = '', children }: ComponentProps<'a'>) {
  const to = resolveLink(href);
  if (to) return <Link to={to}>{children}</Link>;
  const path = href.startsWith('../') ? href.slice(3) : `docs/${href}`;
  return (
    <>
      {children} (<code>{path}</code>)
    </>
  );
}

/** A component's name leads to its page. */
function Code({ children }: { children: string }) {
  const to = componentPath(children.match(/^<(\w+)/)?.[1] ?? '');
  const code = <code className={children.length < 24 ? 'short' : undefined}>{children}</code>;
  return !useContext(IsInLink) && to ? <Link to={to}>{code}</Link> : code;
}

function Sample({
  children,
}: {
  children: ReactElement<{ className?: string; children: string }>;
}) {
  const { className = '', children: code } = children.props;
  const language = LANGUAGES[className.split('-').at(-1)!] ?? 'text';
  return (
    <div className={`sample ${language}`}>
      <Source dark code={code.trimEnd()} language={language} />
    </div>
  );
}

const Picture = ({ src = '', alt }: ComponentProps<'img'>) => (
  <img src={src.replace(/^docs\//, '')} alt={alt} />
);

/** On a phone each row is a card, in which a cell needs its column's name. */
function nameCells(table: HTMLTableElement | null) {
  const [head, ...rows] = table?.rows ?? [];
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    cell.dataset.column = head.cells[cell.cellIndex].textContent.trim();
  }
}

const Table = (props: ComponentProps<'table'>) => (
  <div className="table" tabIndex={0}>
    <table {...props} ref={nameCells} />
  </div>
);

const OPTIONS = {
  forceBlock: true,
  disableParsingRawHTML: true,
  overrides: { a: Anchor, code: Code, pre: Sample, img: Picture, table: Table },
  // GitHub's anchors, so that one link works in both places.
  slugify: (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
};

/** Markdown as the README, the manual and the TSDoc write it. */
export const Prose = ({ children }: { children: string }) => (
  <Markdown options={OPTIONS}>{children}</Markdown>
);

/** The frame of every Docs page. */
export const Page = ({ isWide, children }: { isWide?: boolean; children: ReactNode }) => (
  <Unstyled>
    <main className={isWide ? 'kit-page wide' : 'kit-page'}>{children}</main>
  </Unstyled>
);

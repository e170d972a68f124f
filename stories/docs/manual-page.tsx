import { Link, MANUAL, resolveLink } from './links';
import { Page, Prose } from './prose';

function Neighbour({ label, index }: { label: string; index: number }) {
  const page = MANUAL[index];
  if (!page) return <span />;
  return (
    <Link to={resolveLink(`${page.file}.md`)!}>
      <small>{label}</small>
      {page.name}
    </Link>
  );
}

/** One Markdown file of `docs`. */
export function ManualPage({ file, text }: { file: string; text: string }) {
  const index = MANUAL.findIndex((page) => page.file === file);
  return (
    <Page>
      <p className="eyebrow">{MANUAL[index].chapter}</p>
      <Prose>{text}</Prose>
      <nav className="neighbours" aria-label="Manual">
        <Neighbour label="Previous" index={index - 1} />
        <Neighbour label="Next" index={index + 1} />
      </nav>
    </Page>
  );
}

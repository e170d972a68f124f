import { Link, MANUAL, pictureOf, SCENES, storyPath } from './links';
import { PropsList, type Prop } from './props-list';
import { Page, Prose } from './prose';

/** What `scripts/lib/component-docs.mjs` reads from a component's TSDoc. The texts are Markdown. */
interface ComponentDoc {
  name: string;
  entry: string;
  purpose: string;
  nesting: string;
  sample: string;
  props: Prop[];
  /** The manual's files that explain it. */
  pages: string[];
}

function linkTo(file: string) {
  const { name, subject } = MANUAL.find((page) => page.file === file)!;
  return `- [${name}](${file}.md): ${subject}`;
}

export function ComponentPage({
  name,
  entry,
  purpose,
  nesting,
  sample,
  props,
  pages,
}: ComponentDoc) {
  const scene = Object.keys(SCENES).find((key) => SCENES[key].shows?.includes(name));
  return (
    <Page>
      <header className="component">
        <div>
          <p className="eyebrow">{entry}</p>
          <h1>{`<${name}>`}</h1>
          <div className="lead">
            <Prose>{purpose}</Prose>
          </div>
        </div>
        {scene && (
          <Link className="picture" to={storyPath(scene)}>
            <img src={pictureOf(scene)} alt={`A story that uses ${name}`} />
            <span>Play</span>
          </Link>
        )}
      </header>
      <Prose>{sample}</Prose>
      <h2>Where it goes</h2>
      <Prose>{nesting}</Prose>
      {pages.length > 0 && <Prose>{`## In the manual\n\n${pages.map(linkTo).join('\n')}`}</Prose>}
      <h2>Props</h2>
      <PropsList props={props} sample={sample} />
    </Page>
  );
}

import readme from '../../README.md?raw';
import { Link, pictureOf, resolveLink, storyPath } from './links';
import { Page, Prose } from './prose';
import { galleryOf, openingOf, sectionOf } from './readme';

const { summary, install, sample } = openingOf(readme);

function Gallery() {
  return (
    <ul className="gallery">
      {galleryOf(readme).map(({ scene, job, use, read }) => (
        <li key={scene}>
          <Link className="picture" to={storyPath(scene)} aria-label={`Play: ${job}`}>
            <img src={pictureOf(scene)} alt="" />
            <span>Play</span>
          </Link>
          <h3>{job}</h3>
          <Prose>{use}</Prose>
          <div className="read">
            <Prose>{`Read: ${read}`}</Prose>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The README's opening, gallery, figures and limits. */
export function FrontPage() {
  return (
    <Page isWide>
      <header className="hero">
        <div>
          <h1>
            <img src="favicon.svg" alt="" />
            koota-camera
          </h1>
          <Prose>{summary}</Prose>
          <p className="actions">
            <Link to={resolveLink('tutorial.md')!}>Start the tutorial</Link>
            <Link to={storyPath('island')}>Play and tune</Link>
          </p>
        </div>
        <div className="start">
          <Prose>{install}</Prose>
          <Prose>{sample}</Prose>
        </div>
      </header>
      <h2>Which camera do I want?</h2>
      <Gallery />
      {['Figures', 'Limits'].map((heading) => (
        <Prose key={heading}>{`## ${heading}\n\n${sectionOf(readme, heading)}`}</Prose>
      ))}
    </Page>
  );
}

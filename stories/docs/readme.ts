// The README is the one source of the front page and of the manual's order. This reads it.

/** The text under a `##` heading. */
export function sectionOf(readme: string, heading: string) {
  const section = readme.split(/^## /m).find((text) => text.split(/\r?\n/)[0] === heading);
  if (!section) throw new Error(`README.md has no "## ${heading}", which Storybook shows.`);
  return section.slice(heading.length).trim();
}

/** The cells of a table's rows, without its head. */
const rowsOf = (text: string) =>
  (text.match(/^\|.*\|/gm) ?? []).slice(2).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim())
  );

/** The manual's pages in order, each with its title in the sidebar. */
export function manualOf(readme: string) {
  const chapters = sectionOf(readme, 'Manual').split(/^### /m).slice(1);
  return chapters.flatMap((text) => {
    const [chapter] = text.split(/\r?\n/);
    return rowsOf(text).map(([link, subject]) => {
      const [, name, file] = link.match(/^\[(.*)\]\(docs\/(.*)\.md\)$/)!;
      return { chapter, name, file, subject, title: `Manual/${chapter}/${name}` };
    });
  });
}

/** The rows of "Which camera do I want?". */
export function galleryOf(readme: string) {
  return rowsOf(sectionOf(readme, 'Which camera do I want?')).map(([picture, job, use, read]) => ({
    scene: picture.match(/images\/(.*)\.jpg/)![1],
    job,
    use,
    read,
  }));
}

/** What comes before the first `##`: what the kit is, how to install it, and the first sample. */
export function openingOf(readme: string) {
  const [opening] = readme.split(/^## /m);
  const [install, sample] = opening.match(/^```[^]*?^```/gm)!;
  return { summary: opening.split(/(?:\r?\n){2}/)[1], install, sample };
}

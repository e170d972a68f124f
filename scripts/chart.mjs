// Draws docs/images/speed.svg from the first table of docs/figures.md, so that the two agree.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';

const PEERS = [
  { name: 'OrbitControls', column: 3, color: '#2f6fb3' },
  { name: 'camera-controls', column: 4, color: '#d9822b' },
];
const WIDTH = 680;
const LEFT = 130;
const TOP = 62;
const BAR = 18;
const GAP = 14;
const PIXELS_PER_UNIT = 60;

const rows = readFileSync(join(root, 'docs/figures.md'), 'utf8')
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim())
  )
  .filter((cells) => cells[1] === 'Chromium' && cells.length === 6);
if (rows.length === 0) throw new Error('docs/figures.md has no table of times in Chromium.');

const text = (x, y, words, attributes = '') =>
  `<text x="${x}" y="${y}"${attributes}>${words}</text>`;

const shapes = [];
let y = TOP;
for (const cells of rows) {
  const peers = PEERS.filter(({ column }) => cells[column] !== '');
  shapes.push(text(LEFT - 10, y + (peers.length * BAR) / 2 + 4, cells[0], ' text-anchor="end"'));
  for (const { name, column, color } of peers) {
    const width = Math.round(Number(cells[column]) * PIXELS_PER_UNIT);
    shapes.push(
      `<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR - 2}" fill="${color}"/>`,
      // Past the line of equal time, so that the line never crosses a label.
      text(LEFT + Math.max(width, PIXELS_PER_UNIT) + 8, y + 13, `${cells[column]}× ${name}`)
    );
    y += BAR;
  }
  y += GAP;
}

const equal = LEFT + PIXELS_PER_UNIT;
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#222">`,
  `<rect width="${WIDTH}" height="${y}" fill="#fff"/>`,
  text(16, 24, 'Time a frame in Chromium, kit ÷ peer. Shorter is faster.', ' font-weight="bold"'),
  ...shapes,
  `<path d="M${equal} ${TOP - 8}V${y - 6}" stroke="#222" stroke-dasharray="4 3"/>`,
  text(equal, TOP - 14, 'the same time', ' text-anchor="middle"'),
  '</svg>\n',
];
writeFileSync(join(root, 'docs/images/speed.svg'), svg.join('\n'));

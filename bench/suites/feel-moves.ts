// How moves and flights feel, beside camera-controls, which has no timed moves.
import * as feel from '../feel/moves';
import { printTable } from '../feel/table';

const { kootaCamera, cameraControls } = feel;
const both = <Figure>(measure: (library: feel.Library) => Figure) =>
  [kootaCamera, cameraControls].map((library) => measure(library));
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const tails = both(feel.dragTail);

// prettier-ignore
printTable('Moves and flights', ['koota-camera', 'camera-controls'], [
  ['Break in velocity: a move is sent back', ...both(feel.sentBack).map(percent)],
  ['Break in velocity: a flight gets a new goal', ...both(feel.flightRedirected).map(percent)],
  ['Break in velocity: a timed move is sent back', percent(feel.sentBack(kootaCamera, { duration: 1 })), undefined],
  ['Break in velocity: a timed flight gets a new goal', percent(feel.flightRedirected(kootaCamera, { duration: 1 })), undefined],
  ['Break in velocity: a rise gets a new goal', percent(feel.flightRedirected(kootaCamera, { duration: 1, path: 'rise' })), undefined],
  ['Frames until dollyTo from 5 to 2 resolves', ...(await Promise.all(both(feel.dollyFrames)))],
  ['Frames that move after a 100 px drag', ...tails.map(({ frames }) => frames)],
  ['Pixels moved in the last of them', ...tails.map(({ lastPixels }) => lastPixels)],
  ['Of 100 flights at eye height, those under the ground', ...both(feel.flightsUnderGround)],
  ['View heights slid in a frame, 2 km in 3 s', feel.groundSlide(kootaCamera, { duration: 3 }), undefined],
  ["The same, with path: 'rise'", feel.groundSlide(kootaCamera, { duration: 3, path: 'rise' }), undefined],
]);

export default [];

export { Daylight, Island } from './island';
export { Character, Player } from './player';
export { Button, Stage } from './stage';
export { createRandom, islandHeight, ISLAND_RADIUS, PATH_RADIUS } from './terrain';

export { Daylight, Island } from './island';
export { Label } from './label';
export { Character, Player } from './player';
export { Button, Stage, type StageProps } from './stage';
export { createRandom, islandHeight, ISLAND_RADIUS, PATH_RADIUS, SUMMIT } from './terrain';

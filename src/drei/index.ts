// The entry `koota-camera/drei`: drei's controls, by name and by prop, on the kit's camera.
export {
  MapControls,
  OrbitControls,
  type MapControlsProps,
  type OrbitControlsChangeEvent,
  type OrbitControlsProps,
} from './components';
export type { OrbitControlsImpl } from './controls';

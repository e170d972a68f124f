// For development only.
import type { ControlsSettings } from './settings';

const R3F_PROPS = ['attach', 'onUpdate'];

/** Props of three.js's own OrbitControls, or of R3F, and what does their job. */
const ADVICE: Readonly<Record<string, string | undefined>> = {
  args: 'Pass camera and domElement.',
  object: 'Pass the camera prop.',
  cursor: 'Use <CameraRenderer panBounds>.',
  minTargetRadius: 'Use <CameraRenderer panBounds>.',
  maxTargetRadius: 'Use <CameraRenderer panBounds>.',
};

const warned = /* @__PURE__ */ new WeakMap<object, Set<string>>();

/** Warns, once for each, of the props that `controls` would ignore. */
export function warnOfProps(owner: string, controls: ControlsSettings, props: object): void {
  const names = warned.get(controls) ?? new Set();
  warned.set(controls, names);
  for (const [name, value] of Object.entries(props)) {
    const isKnown = name.split('-')[0] in controls && name !== 'object';
    if (isKnown || value === undefined || R3F_PROPS.includes(name) || names.has(name)) continue;
    names.add(name);
    const advice = ADVICE[name] ?? "Remove it. For the kit's own props, use <CameraRenderer>.";
    console.warn(`koota-camera: ${owner} has no counterpart to ${JSON.stringify(name)}. ${advice}`);
  }
}

import type { Meta } from '@storybook/react-vite';
import { createWorld } from 'koota';
import {
  CameraView,
  IsPlayer,
  OrbitRigState,
  Transform,
  type Behavior,
  type CameraRenderer,
} from 'koota-camera';
import type { ComponentProps } from 'react';
import { Box3, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { SUMMIT } from '../shared';

export type CameraProps = ComponentProps<typeof CameraRenderer>;
type ArgTypes = NonNullable<Meta<typeof CameraRenderer>['argTypes']>;

const slider = (min: number, max: number, step: number) =>
  ({ control: { type: 'range', min, max, step } }) as const;

/** For a prop whose values cannot be typed in: a menu of ready ones. */
const menu = (mapping: Record<string, unknown>) =>
  ({ control: 'select', options: Object.keys(mapping), mapping }) as const;

const group = (category: string, props: ArgTypes): ArgTypes =>
  Object.fromEntries(
    Object.entries(props).map(([name, type]) => [name, { ...type, table: { category } }])
  );

const json = { control: 'object' } as const;
const halfLife = slider(0, 1, 0.005);
const turn = slider(-3.14, 3.14, 0.01);
const tilt = slider(0, 3.14, 0.01);
const distance = slider(1, 200, 1);
const zoom = slider(0.25, 100, 0.25);
const place = menu({ 'the summit': SUMMIT, 'the origin': [0, 0, 0] });

/** Shown in the Actions panel. */
const LOGGED_EVENTS = [
  'onStart',
  'onEnd',
  'onRest',
  'onTap',
  'onLive',
  'onBlendStart',
  'onBlendEnd',
  'onCut',
];

const bob: Behavior = {
  update({ time }, pose) {
    pose.position.y += 0.4 * Math.sin(3 * time);
    return pose;
  },
};

/** The docs rows come from the props' TSDoc. This sorts them, and picks controls that fit. */
export const argTypes: ArgTypes = {
  ...group('Focus', { target: place, center: json, offset: json, shoulder: json, lookAt: place }),
  ...group('Start', { theta: turn, phi: tilt, radius: distance, zoom, startFromCamera: {} }),
  ...group('Limits', {
    thetaMin: turn,
    thetaMax: turn,
    phiMin: tilt,
    phiMax: tilt,
    radiusMin: distance,
    radiusMax: distance,
    zoomMin: zoom,
    zoomMax: zoom,
    panBounds: menu({
      'the island': new Box3(new Vector3(-24, -5, -24), new Vector3(24, 20, 24)),
    }),
  }),
  ...group('Easing', {
    halfLife,
    followHalfLife: halfLife,
    snapBack: {},
    snapBackHalfLife: halfLife,
    positionHalfLife: halfLife,
    rotationHalfLife: halfLife,
  }),
  ...group('Input', {
    enabled: {},
    enableOrbit: {},
    enableZoom: {},
    enablePan: {},
    enableKeys: {},
    embedded: {},
    orbitSensitivity: slider(-0.02, 0.02, 0.001),
    touchSensitivity: slider(0, 4, 0.1),
    invertY: {},
    zoomSpeed: slider(0, 0.5, 0.01),
    zoomMode: {},
    zoomToCursor: {},
    panSensitivity: menu({ auto: 'auto', '0.02': 0.02, '0.05': 0.05, '0.1': 0.1 }),
    panMode: {},
    keySpeed: slider(0, 4, 0.1),
    keys: {},
    mouseButtons: json,
    touches: json,
    pointerLock: {},
    gamepad: menu({ none: false, first: 0, second: 1 }),
    stickDeadZone: slider(0, 0.9, 0.05),
    stickCurve: slider(0.5, 4, 0.1),
    stickSpeed: slider(0, 2000, 50),
  }),
  ...group('Moving by itself', {
    autoRotate: {},
    autoRotateSpeed: slider(-2, 2, 0.05),
    recenter: menu({ never: false, 'after 0.5 s': 0.5, 'after 2 s': true }),
    recenterHalfLife: halfLife,
    reducedMotion: {},
    shakeScale: slider(0, 2, 0.1),
  }),
  ...group('Lens', {
    fov: slider(10, 120, 1),
    near: slider(0.1, 20, 0.1),
    far: slider(30, 2000, 10),
    up: json,
    camera: menu({
      'a wide lens': new PerspectiveCamera(90),
      orthographic: new OrthographicCamera(-16, 16, 9, -9),
    }),
  }),
  ...group('Shots', {
    name: {},
    behaviors: menu({ bob: { bob } }),
    blend: json,
    blends: json,
    inheritHeading: {},
  }),
  ...group('Many views', {
    viewport: menu({ 'left half': [0, 0, 0.5, 1], inset: [0.6, 0.05, 0.35, 0.35] }),
    order: slider(-5, 5, 1),
    orthographic: {},
    layers: menu({ '0': [0], '0 and 1': [0, 1] }),
    skipDebugOrbit: {},
  }),
  ...group('Events', {
    ...Object.fromEntries(LOGGED_EVENTS.map((name) => [name, { action: name }])),
    // It fires in every frame, which would bury the rest.
    onChange: {},
  }),
  ...group('World and frame', {
    world: menu({ 'another world': createWorld() }),
    transform: menu({ Transform }),
    player: menu({ IsPlayer }),
    paused: {},
    makeDefault: {},
    autoUpdate: {},
    updatePriority: slider(-3, 0, 1),
    ref: { control: false },
    children: { control: false },
  }),
};

/** The kit's own defaults, for the controls that would otherwise begin empty. Menus begin so. */
const ownDefaults = Object.entries({ ...CameraView.schema(), ...OrbitRigState.schema() })
  .filter(([name, value]) => value !== undefined && !argTypes[name as keyof ArgTypes]?.mapping)
  .map(([name, value]) => [name, value instanceof Vector3 ? value.toArray() : value]);

/** Those, and the ones that the traits leave unset. */
export const defaults: CameraProps = {
  ...Object.fromEntries(ownDefaults),
  snapBack: true,
  panSensitivity: 'auto',
  mouseButtons: { left: 'orbit', middle: 'pan', right: 'pan' },
  touches: { one: 'orbit', two: 'pan' },
  blend: { duration: 0.6, ease: 'easeInOut', path: 'auto' },
  blends: [],
  autoUpdate: true,
};

import type { Meta } from '@storybook/react-vite';
import type { Behavior, CameraRenderer } from 'koota-camera';
import type { ComponentProps } from 'react';
import { Box3, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { SUMMIT } from '../shared';
import { menu, needs, slider } from '../tune/controls';

export type CameraProps = ComponentProps<typeof CameraRenderer>;
type ArgTypes = NonNullable<Meta<typeof CameraRenderer>['argTypes']>;

const group = (category: string, props: ArgTypes): ArgTypes =>
  Object.fromEntries(
    Object.entries(props).map(([name, type]) => [name, { ...type, table: { category } }])
  );

const turn = slider(-3.14, 3.14, 0.01);
const tilt = slider(0, 3.14, 0.01);
const distance = slider(1, 200, 1);
const zoom = slider(0.25, 100, 0.25);
const places = { 'the summit': SUMMIT, 'the origin': [0, 0, 0] };

/** Shown in the Actions panel. `onChange` fires in every frame, which would bury these. */
const LOGGED_EVENTS = ['onStart', 'onEnd', 'onRest', 'onTap'];

const bob: Behavior = {
  update({ time }, pose) {
    pose.position.y += 0.4 * Math.sin(3 * time);
    return pose;
  },
};

/** What people tune most. */
const mainControls = {
  radius: distance,
  theta: turn,
  phi: tilt,
  fov: { ...slider(10, 120, 1), if: { arg: 'camera', truthy: false } },
  offset: {},
  halfLife: {},
  autoRotate: {},
  preset: {},
} satisfies ArgTypes;

/** Each prop that can act on a lone orbit, in order. Its words and its default come from the source. */
export const argTypes: ArgTypes = {
  ...mainControls,
  ...group('Focus', {
    target: menu({ 'the player': null, ...places }),
    lookAt: menu({ 'the target': null, ...places }),
    shoulder: {},
  }),
  ...group('Limits', {
    radiusMin: distance,
    radiusMax: distance,
    phiMin: tilt,
    phiMax: tilt,
    thetaMin: turn,
    thetaMax: turn,
    panBounds: menu({
      none: null,
      'the hilltop': new Box3(new Vector3(-8, -5, -8), new Vector3(8, 20, 8)),
    }),
  }),
  ...group('Easing', {
    followHalfLife: slider(0, 1, 0.005),
    followDeadZone: slider(0, 5, 0.1),
    inertia: slider(0, 1, 0.01),
    snapBack: {},
    snapBackHalfLife: needs('snapBack'),
    positionHalfLife: {},
    rotationHalfLife: {},
  }),
  ...group('Input', {
    enabled: {},
    enableOrbit: {},
    enableZoom: {},
    enablePan: {},
    enableKeys: {},
    orbitSensitivity: slider(-0.02, 0.02, 0.001),
    touchSensitivity: slider(0, 4, 0.1),
    invertY: {},
    tumble: {},
    twist: {},
    zoomSpeed: slider(0, 0.5, 0.01),
    pinchSpeed: slider(0, 4, 0.1),
    zoomMode: {},
    zoomToCursor: {},
    panSensitivity: menu({ auto: 'auto', '0.02': 0.02, '0.05': 0.05, '0.1': 0.1 }),
    panScale: slider(0, 4, 0.1),
    panMode: {},
    keySpeed: slider(0, 4, 0.1),
    keys: {},
    mouseButtons: {},
    touches: {},
    pointerLock: {},
    embedded: {},
    label: { control: 'text' },
    gamepad: menu({ none: false, first: 0, second: 1 }),
    stickDeadZone: { ...slider(0, 0.9, 0.05), if: { arg: 'gamepad', neq: false } },
    stickCurve: { ...slider(0.5, 4, 0.1), if: { arg: 'gamepad', neq: false } },
    stickSpeed: { ...slider(0, 2000, 50), if: { arg: 'gamepad', neq: false } },
  }),
  ...group('Moving by itself', {
    autoRotateSpeed: { ...slider(-2, 2, 0.05), ...needs('autoRotate') },
    autoRotateDelay: { ...slider(0, 5, 0.1), ...needs('autoRotate') },
    reducedMotion: needs('autoRotate'),
    recenter: menu({ never: false, 'after 0.5 s': 0.5, 'after 2 s': true }),
    recenterHalfLife: needs('recenter'),
    forward: needs('recenter'),
    timeScale: { ...slider(0, 2, 0.05), ...needs('recenter') },
    behaviors: menu({ none: null, bob: { bob } }),
    paused: {},
  }),
  ...group('Lens', {
    orthographic: { if: { arg: 'camera', truthy: false } },
    zoom,
    near: slider(0.1, 20, 0.1),
    far: slider(30, 2000, 10),
    up: {},
    insets: menu({ none: null, 'a side bar': { left: 240 }, 'a sheet': { bottom: 160 } }),
    viewport: menu({ all: null, 'left half': [0, 0, 0.5, 1], inset: [0.6, 0.05, 0.35, 0.35] }),
    camera: menu({
      'the canvas’s': null,
      'a wide lens': new PerspectiveCamera(90),
      orthographic: Object.assign(new OrthographicCamera(), { zoom: 30, near: -100 }),
    }),
  }),
  ...group('Events', Object.fromEntries(LOGGED_EVENTS.map((name) => [name, { action: name }]))),
};

/** For a story with a few controls: the same sliders, in one list. */
export const fewControls: ArgTypes = {
  ...mainControls,
  zoom,
  zoomMin: zoom,
  zoomMax: zoom,
  phiMax: tilt,
  radiusMin: distance,
  radiusMax: distance,
};

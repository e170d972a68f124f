import {
  CameraRenderer,
  CameraResponse,
  rotateBy,
  StrategyControls,
  useCameraHandle,
  zoomBy,
  type DescribedOrbit,
  type TapEvent,
} from 'koota-camera';
import { useState } from 'react';
import { Box3, Vector3 } from 'three';
import { Button, Stage } from '../../shared';
import { Army } from './army';
import { Minimap } from './minimap';
import { GROUND, INLAND, Realm, TOWNS } from './realm';

const BOUNDS = new Box3(new Vector3(-INLAND, 0, -INLAND), new Vector3(INLAND, 0, INLAND));

/** What a screen reader is told when the map comes to rest. */
function describe({ focus, magnification }: DescribedOrbit) {
  const town = TOWNS.find(({ at }) => Math.hypot(at[0] - focus.x, at[2] - focus.z) < 8);
  const side = `${focus.z < 0 ? 'north' : 'south'}-${focus.x < 0 ? 'west' : 'east'}`;
  return `Over ${town?.name ?? `the ${side}`}. Zoom ${Math.round(magnification * 100)}%.`;
}

export function StrategyMap() {
  const camera = useCameraHandle('map');
  const [goal] = useState(() => new Vector3(2, 0, 2));

  function march({ ray }: TapEvent) {
    if (ray.intersectPlane(GROUND, goal)) BOUNDS.clampPoint(goal, goal);
  }

  return (
    <Stage
      orthographic
      camera={{ near: 1, far: 400 }}
      hint="Drag, WASD or the edges pan. Q and E turn. Wheel or pinch to zoom. Click to march."
      panel={
        <>
          {TOWNS.map(({ name, at }) => (
            <Button key={name} onClick={() => camera?.moveTo(at, { duration: 0.8 })}>
              {name}
            </Button>
          ))}
          <Button onClick={() => camera && rotateBy(camera, Math.PI / 2, 0)}>Turn</Button>
          <Button aria-label="Zoom in" onClick={() => camera && zoomBy(camera, 1.5)}>
            +
          </Button>
          <Button aria-label="Zoom out" onClick={() => camera && zoomBy(camera, 1 / 1.5)}>
            −
          </Button>
          <Button onClick={() => camera && goal.copy(camera.focus)}>March here</Button>
        </>
      }
    >
      <Realm />
      <Army goal={goal} />
      <CameraRenderer
        name="map"
        preset="map"
        label="Map of the realm. Arrows pan; Q and E turn; plus and minus zoom."
        describe={describe}
        phi={1.15}
        phiMin={0.7}
        phiMax={1.25}
        radius={150}
        zoom={20}
        zoomMin={10}
        zoomMax={80}
        zoomSpeed={0.2}
        halfLife={0.06}
        panBounds={BOUNDS}
        onTap={march}
      >
        <StrategyControls edgeScroll={10} />
        <CameraResponse by="radius" range={[10, 60]} tilt={[0, 0.5]} halfLife={0} />
      </CameraRenderer>
      {camera && <Minimap of={camera} />}
    </Stage>
  );
}

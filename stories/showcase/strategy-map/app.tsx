import { CameraRenderer, rotateBy, useCameraHandle, zoomBy, type TapEvent } from 'koota-camera';
import { useState } from 'react';
import { Box3, Vector3 } from 'three';
import { Button, Stage } from '../../shared';
import { Army } from './army';
import { Minimap } from './minimap';
import { GROUND, REACH, Realm, TOWNS } from './realm';

const BOUNDS = new Box3(new Vector3(-REACH, 0, -REACH), new Vector3(REACH, 0, REACH));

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
      hint="Drag or use the arrows to pan, wheel to zoom, click to march. Click the minimap to jump."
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
        </>
      }
    >
      <Realm />
      <Army goal={goal} />
      <CameraRenderer
        name="map"
        phi={0.95}
        phiMin={0.5}
        phiMax={1.1}
        radius={150}
        zoom={20}
        zoomMin={10}
        zoomMax={80}
        zoomSpeed={0.2}
        zoomToCursor
        halfLife={0.06}
        snapBack={false}
        panBounds={BOUNDS}
        keys="pan"
        mouseButtons={{ left: 'pan', right: 'orbit' }}
        touches={{ one: 'pan' }}
        onTap={march}
      />
      {camera && <Minimap of={camera} />}
    </Stage>
  );
}

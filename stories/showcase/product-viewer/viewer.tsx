import { Canvas } from '@react-three/fiber';
import { CameraRenderer, useCameraHandle } from 'koota-camera';
import { useEffect, useRef, useState } from 'react';
import type { Group } from 'three';
import { Label } from '../../shared';
import type { Triple } from '../model';
import { Rangefinder, Studio } from './product';

/** Each names a part of the model, and the angles that show it best. */
export const HOTSPOTS = [
  {
    part: 'lens',
    title: '35 mm f/2 lens',
    text: 'Six coated elements in a brass barrel, sharp from edge to edge.',
    at: [0.006, -0.007, 0.06] as Triple,
    theta: 0.45,
    phi: 1.45,
  },
  {
    part: 'dials',
    title: 'Shutter dial',
    text: 'From one second to a thousandth, with no battery at all.',
    at: [-0.042, 0.054, 0] as Triple,
    theta: -0.4,
    phi: 0.8,
  },
  {
    part: 'finder',
    title: 'Bright viewfinder',
    text: 'Frame lines that follow the focus, so you get what you saw.',
    at: [0.047, 0.029, -0.027] as Triple,
    theta: 2.7,
    phi: 1.35,
  },
];

export type Hotspot = (typeof HOTSPOTS)[number];

const START = { theta: -0.55, phi: 1.2 };

interface ViewerProps {
  leather: string;
  hotspot: Hotspot | null;
  autoRotate: boolean;
  onPick: (hotspot: Hotspot | null) => void;
  onTouch: () => void;
}

export function Viewer({ leather, hotspot, autoRotate, onPick, onTouch }: ViewerProps) {
  const camera = useCameraHandle('product');
  const [product, setProduct] = useState<Group | null>(null);
  const isShown = useRef(false);

  // The first framing is a cut; after that the camera flies.
  useEffect(() => {
    if (!camera || !product) return;
    const { theta, phi } = hotspot ?? START;
    const move = { duration: isShown.current ? 0.9 : 0 };
    camera.rotateTo(theta, phi, move);
    if (hotspot) camera.fit(product.getObjectByName(hotspot.part)!, { ...move, padding: 0.27 });
    else camera.fit(product, { ...move, padding: 0.05 });
    isShown.current = true;
  }, [camera, product, hotspot]);

  return (
    <Canvas frameloop="demand" camera={{ fov: 30 }} aria-label="The camera, in 3D">
      <Studio />
      <Rangefinder ref={setProduct} leather={leather} />
      {HOTSPOTS.map((spot, i) => (
        <Label key={spot.part} position={spot.at} center occlude zIndexRange={[1, 0]}>
          <button
            className="hotspot"
            aria-label={spot.title}
            aria-pressed={spot === hotspot}
            onClick={() => onPick(spot === hotspot ? null : spot)}
          >
            {i + 1}
          </button>
        </Label>
      ))}
      <CameraRenderer
        name="product"
        embedded
        {...START}
        phiMax={2.4}
        radiusMin={0.08}
        radiusMax={1}
        panMode="screen"
        autoRotate={autoRotate}
        onStart={onTouch}
      />
    </Canvas>
  );
}

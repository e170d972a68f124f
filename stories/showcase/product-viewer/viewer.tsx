import { Canvas, useThree } from '@react-three/fiber';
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

/** Shows a hotspot's part or else the whole product, and frames it again when the canvas is resized. */
function Framing({ product, hotspot }: { product: Group; hotspot: Hotspot | null }) {
  const camera = useCameraHandle();
  const aspect = useThree(({ size }) => size.width / size.height);
  const shown = useRef<Hotspot | null>(undefined);

  useEffect(() => {
    if (!camera) return;
    const { theta, phi } = hotspot ?? START;
    const duration = shown.current === undefined ? 0 : 0.9;
    if (hotspot !== shown.current) camera.rotateTo(theta, phi, { duration });
    const subject = hotspot ? product.getObjectByName(hotspot.part)! : product;
    camera.fit(subject, { duration, padding: hotspot ? 0.27 : 0.05 });
    shown.current = hotspot;
  }, [camera, product, hotspot, aspect]);
  return null;
}

export function Viewer({ leather, hotspot, autoRotate, onPick, onTouch }: ViewerProps) {
  const [product, setProduct] = useState<Group | null>(null);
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
      {product && <Framing product={product} hotspot={hotspot} />}
    </Canvas>
  );
}

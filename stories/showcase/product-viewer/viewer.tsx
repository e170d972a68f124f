import { Canvas, useThree } from '@react-three/fiber';
import { AutoFit, CameraRenderer, useCameraHandle } from 'koota-camera';
import { useEffect, useRef, type RefObject } from 'react';
import { Box3, Vector3, type Group } from 'three';
import { Label } from '../../shared';
import type { Triple } from '../model';
import { Focus } from './focus';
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

/** The pixels that a hotspot's panel covers: at the right, or below in a viewer under `narrow` wide. */
export const PANEL = { right: 230, bottom: 150, narrow: 440 };

const FLIGHT = { duration: 0.9 };

/** The focus stays on the product, and `radiusMin` clears all of it from anywhere in here. */
const PAN_BOUNDS = new Box3(new Vector3(-0.05, -0.025, -0.023), new Vector3(0.05, 0.046, 0.04));

interface ViewerProps {
  leather: string;
  hotspot: Hotspot | null;
  autoRotate: boolean;
  depthOfField: boolean;
  onPick: (hotspot: Hotspot | null) => void;
  onTouch: () => void;
}

type CameraProps = Pick<ViewerProps, 'hotspot' | 'autoRotate' | 'onTouch'> & {
  product: RefObject<Group | null>;
};

/** Frames the whole product, or else a hotspot's part beside its panel. */
function ProductCamera({ product, hotspot, autoRotate, onTouch }: CameraProps) {
  const camera = useCameraHandle('product');
  const side = useThree(({ size }) => (size.width < PANEL.narrow ? 'bottom' : 'right'));
  const shown = useRef(hotspot);

  useEffect(() => {
    if (!camera) return;
    if (hotspot) {
      camera.rotateTo(hotspot.theta, hotspot.phi, FLIGHT);
      camera.fit(product.current!.getObjectByName(hotspot.part)!, { ...FLIGHT, padding: 0.27 });
    } else if (shown.current) camera.reset(FLIGHT);
    shown.current = hotspot;
  }, [camera, product, hotspot, side]);

  return (
    <CameraRenderer
      name="product"
      preset="viewer"
      label="The Wanderer, in 3D. Arrows turn it; plus and minus zoom."
      embedded
      theta={-0.55}
      phi={1.2}
      phiMax={2.4}
      radiusMin={0.16}
      radiusMax={1.5}
      panBounds={PAN_BOUNDS}
      insets={{ [side]: hotspot ? PANEL[side] : 0 }}
      autoRotate={autoRotate}
      onStart={onTouch}
    >
      <AutoFit subject={product} padding={0.05} />
    </CameraRenderer>
  );
}

export function Viewer({ leather, hotspot, onPick, depthOfField, ...camera }: ViewerProps) {
  const product = useRef<Group>(null);
  return (
    <Canvas frameloop="demand" camera={{ fov: 20 }}>
      <color attach="background" args={['#f0e7da']} />
      <Studio />
      <Rangefinder ref={product} leather={leather} />
      {HOTSPOTS.map((spot, i) => (
        <Label key={spot.part} position={spot.at} center occlude zIndexRange={[1, 0]}>
          <button
            className="hotspot"
            aria-label={`${i + 1}: ${spot.title}`}
            aria-pressed={spot === hotspot}
            onClick={() => onPick(spot === hotspot ? null : spot)}
          >
            {i + 1}
          </button>
        </Label>
      ))}
      <ProductCamera product={product} hotspot={hotspot} {...camera} />
      {depthOfField && <Focus />}
    </Canvas>
  );
}

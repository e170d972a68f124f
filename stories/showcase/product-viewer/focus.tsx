import { useFrame } from '@react-three/fiber';
import { DepthOfField, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing';
import { useCameraHandle } from 'koota-camera';
import { ToneMappingMode, type DepthOfFieldEffect } from 'postprocessing';
import { useRef } from 'react';

/** Keeps sharp what the camera looks at. As with a real lens, less is sharp the closer it comes. */
export function Focus() {
  const handle = useCameraHandle('product');
  const effect = useRef<DepthOfFieldEffect>(null);

  useFrame(({ camera }) => {
    if (!handle || !effect.current) return;
    const { cocMaterial } = effect.current;
    // The effect reads the clip planes only once, and a fit moves them.
    cocMaterial.adoptCameraSettings(camera);
    cocMaterial.focusDistance = handle.focusDistance;
    cocMaterial.focusRange = Math.max(0.05, 0.9 * handle.focusDistance ** 2);
  });

  return (
    <EffectComposer mergeMode="none">
      <DepthOfField ref={effect} bokehScale={5} resolutionScale={1} />
      <ToneMapping mode={ToneMappingMode.NEUTRAL} />
      {/* The blur's mask has hard edges, so they are smoothed in a pass after it. */}
      <FXAA />
    </EffectComposer>
  );
}

import { CameraRenderer, OccluderFade } from 'koota-camera';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import { Stage } from '../../shared';
import { Hud } from '../hud';
import { ABOVE_HINT, ThumbStick } from '../touch-pad';
import { useScreen } from '../use-screen';
import { Globe } from './globe';
import { Portals } from './portals';
import { Space } from './space';
import { Walker, type Sight } from './walker';

const SIGHTS: Sight[] = ['North pole', 'South pole', 'Portal'];

export function Planet() {
  const walker = useRef<Group>(null);
  const landmarks = useRef<Group>(null);
  const [seen, setSeen] = useState<Sight[]>([]);
  const { isTouch, isTall } = useScreen();

  function see(sight: Sight) {
    if (!seen.includes(sight)) setSeen((before) => [...before, sight]);
  }

  return (
    <Stage
      shadows="percentage"
      hint={`${isTouch ? 'The stick' : 'WASD'} walks, and a drag looks round. Follow the path over both poles, and try a portal.`}
      overlay={
        <>
          <Hud style={{ top: 12, right: 12 }}>
            {SIGHTS.map((sight) => (
              <div key={sight} style={{ color: seen.includes(sight) ? '#ffcf5c' : undefined }}>
                {seen.includes(sight) ? '★' : '☆'} {sight}
              </div>
            ))}
          </Hud>
          {isTouch && <ThumbStick name="Move" style={{ left: 12, bottom: ABOVE_HINT }} />}
        </>
      }
    >
      <Space />
      <Globe landmarks={landmarks}>
        <Portals />
      </Globe>
      <Walker ref={walker} onSight={see} />
      {/* Within these limits the camera stays above the tallest tree, so it needs no collision. */}
      <CameraRenderer
        target={walker}
        upFrom={walker}
        offset={[0, 1.2, 0]}
        theta={0}
        phi={0.72}
        phiMax={1.4}
        radius={14}
        radiusMin={8}
        radiusMax={36}
        fov={isTall ? 66 : 50}
        followHalfLife={0.08}
        enablePan={false}
      >
        <OccluderFade objects={landmarks} />
      </CameraRenderer>
    </Stage>
  );
}

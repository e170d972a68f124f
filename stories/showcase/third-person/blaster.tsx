import { useFrame } from '@react-three/fiber';
import { useRapier } from '@react-three/rapier';
import type { EcctrlHandle } from 'ecctrl';
import { emitImpulse, firstPersonForward, getCameraPose, type CameraHandle } from 'koota-camera';
import { useImperativeHandle, useRef, type Ref, type RefObject } from 'react';
import { Vector3, type Mesh, type MeshBasicMaterial, type Object3D, type Vector3Like } from 'three';
import type { Triple } from '../model';

const RANGE = 80;
const BLAST_RADIUS = 6;

interface BlasterProps {
  /** Receives the function that fires: at the enemy, or else along the crosshair of a view. */
  ref: Ref<(camera: CameraHandle) => void>;
  shooter: RefObject<EcctrlHandle | null>;
  enemy?: Object3D;
  timeScale: number;
  onBarrel: (barrel: Triple) => void;
}

/** Shoots, blows barrels up, and draws the flash. */
export function Blaster({ ref, shooter, enemy, timeScale, onBarrel }: BlasterProps) {
  const { rapier, world } = useRapier();
  const flash = useRef<Mesh<never, MeshBasicMaterial>>(null!);

  function light(at: Vector3Like, size: number) {
    flash.current.position.copy(at);
    flash.current.scale.setScalar(size);
    flash.current.material.opacity = 1;
  }

  function explode(camera: CameraHandle, position: Vector3) {
    light(position, 1.6);
    world.forEachRigidBody((body) => {
      const away = new Vector3().subVectors(body.worldCom(), position);
      const push = (BLAST_RADIUS - away.length()) * 2.5 * body.mass();
      if (push > 0 && body.handle !== shooter.current!.body.handle)
        body.applyImpulse(away.setY(away.y + 2).setLength(push), true);
    });
    emitImpulse(camera.world, { position, strength: 0.4, radius: 35 });
  }

  useImperativeHandle(ref, () => (camera: CameraHandle) => {
    const { body: own, currPos } = shooter.current!;
    const direction = enemy
      ? enemy.getWorldPosition(new Vector3()).sub(currPos).normalize()
      : firstPersonForward(camera.yaw, camera.pitch);
    const ray = new rapier.Ray(enemy ? currPos : getCameraPose(camera.entity).position, direction);
    const hit = world.castRay(ray, RANGE, true, undefined, undefined, undefined, own);
    camera.shake({ direction: [0, 1, 2], amplitude: 0.14, duration: 0.25 });
    if (!hit) return;
    const point = ray.pointAt(hit.timeOfImpact);
    const body = hit.collider.parent()!;
    const { barrel } = (body.userData ?? {}) as { barrel?: Triple };
    if (barrel) {
      explode(camera, new Vector3().copy(body.translation()));
      onBarrel(barrel);
    } else {
      light(point, 0.15);
      body.applyImpulseAtPoint(direction.multiplyScalar(6), point, true);
    }
  });

  useFrame((_, delta) => {
    const dt = delta * timeScale;
    const { material, scale } = flash.current;
    flash.current.visible = material.opacity > 0;
    if (!flash.current.visible) return;
    material.opacity -= 2.5 * dt;
    scale.multiplyScalar(1 + 2 * dt);
  });

  return (
    <mesh ref={flash} visible={false}>
      <icosahedronGeometry args={[1, 1]} />
      <meshBasicMaterial color="#ffb32e" transparent opacity={0} depthWrite={false} />
    </mesh>
  );
}

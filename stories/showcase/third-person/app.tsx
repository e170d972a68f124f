import { Physics } from '@react-three/rapier';
import { TimeControl } from 'ecctrl/time';
import { useCameraHandle, useCameraStatus, type CameraHandle } from 'koota-camera';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { Vector3, type Group, type Object3D } from 'three';
import { Button, Stage } from '../../shared';
import { Crosshair, Hud } from '../hud';
import type { Triple } from '../model';
import { useScreen } from '../use-screen';
import { Blaster } from './blaster';
import { GameCamera } from './camera';
import { ThumbControls, useKeysAndMouse, type Actions } from './controls';
import { Hero, useHero } from './hero';
import { LockMarker } from './lock-marker';
import { PauseMenu } from './pause-menu';
import { BARRELS, Yard } from './yard';

const HINTS = {
  touch: 'Shoot the red barrels. Drag to look, and push the stick to its rim to sprint.',
  free: 'Click to capture the mouse. WASD runs, Space jumps. Shoot the red barrels.',
  captured:
    'Shift sprints, right button aims, E swaps shoulder, R locks on, T slows time, Esc pauses.',
};

function nearestBarrel(loose: Group, to: Vector3) {
  const distanceOf = (barrel: Object3D) => barrel.getWorldPosition(new Vector3()).distanceTo(to);
  return loose
    .getObjectsByProperty('name', 'barrel')
    .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

interface ThirdPersonProps {
  hint?: string;
  panel?: ReactNode;
  /** More parts for the view. */
  children?: ReactNode;
}

export function ThirdPerson({ hint, panel, children }: ThirdPersonProps) {
  const camera = useCameraHandle('game');
  const isCaptured = useCameraStatus((status) => status.isPointerLocked, 'game');
  const { isTouch, isTall } = useScreen();
  const hero = useHero();
  const loose = useRef<Group>(null);
  const fire = useRef<(camera: CameraHandle) => void>(null);
  const [isAiming, setAiming] = useState(false);
  const [side, setSide] = useState(1);
  const [enemy, setEnemy] = useState<Object3D>();
  const [isSlow, setSlow] = useState(false);
  const [isPaused, setPaused] = useState(false);
  const [settings, setSettings] = useState({ invertY: false, shake: true });
  const [barrels, setBarrels] = useState(BARRELS);
  const [round, setRound] = useState(0);
  const timeScale = isPaused ? 0 : isSlow ? 0.25 : 1;
  const covered = !isTouch ? 0 : isTall ? 170 : 50;

  // The browser keeps Esc to itself, so the loss of the mouse is the sign to pause.
  const [wasCaptured, setWasCaptured] = useState(false);
  if (wasCaptured !== !!isCaptured) {
    setWasCaptured(!wasCaptured);
    if (wasCaptured) setPaused(true);
  }

  const actions: Actions = {
    aim: setAiming,
    fire: () => fire.current?.(camera!),
    jump: () => void (hero.wantsJump.current = true),
    lockOn() {
      const at = hero.controller.current?.currPos;
      setEnemy(at && !enemy ? nearestBarrel(loose.current!, at) : undefined);
    },
    slowDown: () => setSlow(!isSlow),
    swapShoulder: () => setSide(-side),
    togglePause() {
      if (!isPaused) camera?.unlockPointer();
      else if (!isTouch) camera?.lockPointer();
      setPaused(!isPaused);
    },
  };
  useKeysAndMouse(actions, isPaused);

  function removeBarrel(hit: Triple) {
    setBarrels((left) => left.filter((barrel) => barrel !== hit));
    setEnemy(undefined);
  }

  function restart() {
    setBarrels(BARRELS);
    setRound(round + 1);
  }

  return (
    <Stage
      shadows="percentage"
      hint={hint ?? HINTS[isTouch ? 'touch' : isCaptured ? 'captured' : 'free']}
      panel={
        (panel || !isPaused || barrels.length === 0) && (
          <>
            {panel}
            {!isPaused && !panel && <Button onClick={actions.togglePause}>Pause</Button>}
            {barrels.length === 0 && <Button onClick={restart}>Play again</Button>}
          </>
        )
      }
      overlay={
        <>
          {(isAiming || !enemy) && (
            <div style={{ position: 'absolute', inset: `0 0 ${covered}px`, pointerEvents: 'none' }}>
              <Crosshair size={isAiming ? 18 : 2} />
            </div>
          )}
          <Hud style={{ top: 12, right: 12 }}>
            Barrels left: {barrels.length}
            {isSlow && <div style={{ color: '#ffcf5c' }}>Slow motion</div>}
          </Hud>
          {isTouch && !isPaused && (
            <ThumbControls
              actions={actions}
              isAiming={isAiming}
              isLockedOn={!!enemy}
              isSlow={isSlow}
            />
          )}
          {isPaused && (
            <PauseMenu
              showsKeys={!isTouch}
              settings={settings}
              onChange={setSettings}
              onResume={actions.togglePause}
            />
          )}
        </>
      }
    >
      <Suspense>
        {/* One `timeScale` steps the physics and the camera. */}
        <Physics paused timeStep="vary" gravity={[0, -20, 0]}>
          <TimeControl timeScale={timeScale} />
          <Yard key={round} barrels={barrels} loose={loose} />
          <Hero {...hero} isAiming={isAiming} isPaused={isPaused} enemy={enemy} />
          {enemy && <LockMarker enemy={enemy} />}
          <Blaster
            ref={fire}
            shooter={hero.controller}
            enemy={isAiming ? undefined : enemy}
            timeScale={timeScale}
            onBarrel={removeBarrel}
          />
          <GameCamera {...{ hero, loose, enemy, isAiming, side, timeScale, covered, settings }}>
            {children}
          </GameCamera>
        </Physics>
      </Suspense>
    </Stage>
  );
}

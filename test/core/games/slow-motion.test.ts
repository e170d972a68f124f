import * as kit from 'koota-camera/core';
import { BoxGeometry, Mesh, Object3D, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { getRuntime } from '../../../src/core/bind/get-runtime';
import { createScene } from '../../support/scene';
import { createGame, EVERY_PART } from './every-part';

/** Whether the next frame asks for another, as an on-demand canvas would hear it. */
function asksForFrame(scene): boolean {
  const onWake = (getRuntime(scene.world).views[0].onWake = vi.fn());
  scene.step();
  return onWake.mock.calls.length > 0;
}

describe('a paused game', () => {
  const unheld = EVERY_PART.filter(([name]) => !/ControlsState|strategy|top-down/.test(name));

  it.each(unheld)('%s: asks for no frames', (_name, setup) => {
    const game = createGame(setup, { phase: 1 });
    game.step(27, 1 / 60, () => game.walk(1 / 60));
    game.setView({ timeScale: 0 });
    game.step(150, 0.1);
    expect(asksForFrame(game)).toBe(false);
  });

  it('asks for none while a take waits, and again when it goes on', () => {
    const scene = createScene();
    const recorder = kit.recordTake(scene.handle);
    scene.run(1);
    scene.addShot({ blend: { duration: 0 } }, kit.TakeRigState({ take: recorder.stop() }));
    scene.setView({ timeScale: 0 });
    scene.step(5);
    expect(asksForFrame(scene)).toBe(false);
    scene.setView({ timeScale: 1 });
    scene.step(5);
    expect(asksForFrame(scene)).toBe(true);
  });
});

describe('collision', () => {
  /** Runs past a wall, with 90 frames at `timeScale` just before it. Gives the longest step. */
  function longestStep(timeScale: number, isSlowed: boolean): number {
    const player = new Object3D();
    const wall = new Mesh(new BoxGeometry(4, 6, 0.4));
    wall.position.set(-6, 0, 2);
    const scene = createScene({
      view: { target: player },
      orbit: { theta: 0, phi: 1.4, radius: 8 },
    });
    scene.entity.add(kit.CameraCollisionState({ colliders: wall }));
    const last = new Vector3();
    let longest = 0;
    const play = (frames: number, scale: number) => {
      scene.setView({ timeScale: scale });
      for (let i = 0; i < frames; i++) {
        last.copy(scene.camera.position);
        player.position.x -= (5 * (isSlowed ? scale : 1)) / 60;
        scene.step();
        longest = Math.max(longest, last.distanceTo(scene.camera.position));
      }
    };
    scene.step();
    play(36, 1);
    play(90, timeScale);
    play(20, 1);
    return longest;
  }

  it.each([0, 0.05])('meets a wall as gently after a spell at %f as without one', (timeScale) => {
    expect(longestStep(timeScale, true)).toBeLessThan(1.1 * longestStep(1, true));
  });

  it('looks ahead in real time for a player who is not slowed with the game', () => {
    expect(longestStep(0.05, false)).toBeCloseTo(longestStep(1, true), 6);
  });
});

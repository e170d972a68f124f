import {
  CameraOrbit,
  CameraRenderer,
  ChaseRig,
  ScreenComposer,
  VirtualCamera,
  type CameraHandle,
} from 'koota-camera';
import { CameraDebug } from 'koota-camera/debug';
import { createRef } from 'react';
import { expect, it, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { usingPanel } from './support';

async function openOrbit(props = {}) {
  const panel = usingPanel();
  const handle = createRef<CameraHandle>();
  const scene = () => (
    <CameraRenderer ref={handle} radius={10} halfLife={0} offset={[0, 0, 0]} {...props}>
      <CameraDebug />
    </CameraRenderer>
  );
  const canvas = await renderCanvas(scene(), { strict: true });
  canvas.step();
  return { panel, canvas, scene, orbit: () => handle.current!.entity.get(CameraOrbit)! };
}

it('shows a shot named <img src=x> as text', async () => {
  const panel = usingPanel();
  const name = '<img src=x>';
  const canvas = await renderCanvas(
    <CameraRenderer name="<b>view</b>">
      <VirtualCamera name={name} />
      <CameraDebug />
    </CameraRenderer>
  );
  canvas.step();
  panel.wait();
  expect(await panel.copy()).toContain('name={"<img src=x>"}');
  const element = panel.find('Camera debug');
  expect(element.querySelector('summary')!.textContent).toBe(`Camera: ${name}`);
  expect(panel.find<HTMLSelectElement>('Shot').options[2].text).toBe(`<b>view</b> › ${name}`);
  expect(element.querySelector('img, b')).toBeNull();
});

it('plots the arm’s length and the camera’s speed, so that a jump of one frame shows', async () => {
  const { panel, canvas } = await openOrbit();
  panel.wait();
  canvas.step();
  panel.type('OrbitRig radius', 8);
  for (let frame = 0; frame < 3; frame++) canvas.step();
  panel.wait();
  expect(panel.find('Arm length').textContent).toBe('Arm length 8.00, peak 10.00');
  // 2 units in 1/60 s.
  expect(panel.find('Camera speed').textContent).toBe('Camera speed 0.00, peak 120.00');
  const line = panel.find('Camera speed over time').querySelector('polyline')!;
  expect(line.getAttribute('points')).toContain('-0.017,0.000 -0.033,-1.000 -0.050,0.000');
});

it('tunes the camera, keeps that through a render, and undoes it', async () => {
  const { panel, canvas, scene } = await openOrbit();
  panel.type('OrbitRig radius', '7,5');
  panel.type('OrbitRig radius', ' 8 ');
  panel.type('OrbitRig theta', 0);
  panel.type('OrbitRig phi', Math.PI / 2);
  panel.type('OrbitRig offset 1', '2,5');
  panel.type('CameraRenderer fov', 30);
  await canvas.render(scene());
  canvas.step();
  expect(canvas.camera.position.toArray()).toEqual([0, 2.5, 8].map((n) => expect.closeTo(n, 6)));
  expect(canvas.camera).toMatchObject({ fov: 30 });

  await panel.press('Undo edits');
  canvas.step();
  // 10 away at 45° and 45°.
  expect(canvas.camera.position.toArray()).toEqual(
    [5, Math.sqrt(50), 5].map((n) => expect.closeTo(n, 6))
  );
  expect(canvas.camera).toMatchObject({ fov: 75 });
});

it('refuses a bad value with the component’s own message, and changes nothing', async () => {
  const { panel, canvas, orbit } = await openOrbit({ radiusMax: 50 });
  for (const [label, text, message] of [
    ['OrbitRig halfLife', '-1', /halfLife is -1\. Pass 0 or more/],
    ['OrbitRig radius', 'far', /radius is NaN/],
    ['OrbitRig radiusMin', '60', /radiusMin is 60\. Pass no more than radiusMax \(50\)/],
  ] as const) {
    const before = panel.find(label).value;
    panel.type(label, text);
    expect(panel.error()).toMatch(message);
    expect(panel.find(label).value).toBe(before);
  }
  canvas.step();
  expect(orbit()).toMatchObject({ radius: 10, radiusMin: 5 });
  panel.type('OrbitRig radiusMax', '');
  expect(panel.error()).toBe('');
  expect(orbit().radiusMax).toBe(200);
});

it('shows what a drag did, but not over what is being typed', async () => {
  const { panel, canvas } = await openOrbit({ theta: 0 });
  const radius = panel.find('OrbitRig radius');
  radius.value = '1';
  radius.dispatchEvent(new Event('input'));
  canvas.mouse.drag(400, 300, -100, 0);
  canvas.step();
  panel.wait();
  expect(panel.find('OrbitRig theta').value).toBe('0.5');
  expect(radius.value).toBe('1');
});

it('steps a number with the arrows, which then do not orbit', async () => {
  const { panel, canvas, orbit } = await openOrbit();
  canvas.keys.down('ArrowUp', { key: 'ArrowUp' }, panel.find('OrbitRig radius'));
  canvas.keys.down('ArrowDown', { key: 'ArrowDown' }, panel.find('OrbitRig orbitSensitivity'));
  canvas.step(10);
  expect(orbit()).toMatchObject({ radius: 11, phi: Math.PI / 4 });
  expect(panel.find('OrbitRig orbitSensitivity').value).toBe('0.0049');
});

it('follows the live shot until a field is used, and outlives the shot', async () => {
  const panel = usingPanel();
  const scene = (shot: 'on' | 'off' | 'gone') => (
    <>
      <CameraDebug />
      <CameraRenderer blend={{ duration: 0 }}>
        {shot !== 'gone' && (
          <VirtualCamera name="chase" active={shot === 'on'}>
            <ChaseRig />
            <ScreenComposer />
          </VirtualCamera>
        )}
      </CameraRenderer>
    </>
  );
  const canvas = await renderCanvas(scene('off'));
  const headingsAfter = async (shot: Parameters<typeof scene>[0]) => {
    await canvas.render(scene(shot));
    canvas.step();
    panel.wait();
    return [...document.querySelectorAll('summary')].map((heading) => heading.textContent);
  };
  const chase = ['VirtualCamera', 'ChaseRig', 'ScreenComposer'];
  expect(await headingsAfter('on')).toEqual(['Camera: chase', ...chase]);
  const modes = panel.find<HTMLSelectElement>('ScreenComposer mode').options;
  expect([...modes].map((option) => option.text)).toEqual(['rotate', 'move']);

  panel.find('ChaseRig offset 0').focus();
  expect(await headingsAfter('off')).toEqual(['Camera: main', ...chase]);
  expect(await headingsAfter('gone')).toEqual(['Camera: main', 'CameraRenderer', 'OrbitRig']);
});

it('leaves no element or timer behind', async () => {
  const { panel, canvas } = await openOrbit();
  expect(document.querySelectorAll('[aria-label="Camera debug"]')).toHaveLength(1);
  await canvas.render(<CameraDebug panel={false} />);
  expect(panel.find('Camera debug')).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});

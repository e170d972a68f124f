import { inputId, inputName } from 'koota-camera/core';
import { expect, it } from 'vitest';

const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...range(10).flatMap((i) => [`Digit${i}`, `Numpad${i}`]),
  ...range(24).map((i) => `F${i + 1}`),
  ...'Space Enter Tab Escape ArrowUp ShiftLeft ShiftRight AltRight BracketLeft IntlYen'.split(' '),
];

it('every key and button has an unsigned 32-bit id of its own, with the device on top', () => {
  const devices = [
    CODES.map((code) => inputId.keyboard(code)),
    range(5).map((button) => inputId.mouse(button)),
    range(4).flatMap((pad) => range(20).map((button) => inputId.gamepad(button, pad))),
  ];
  const all = devices.flat();
  expect(new Set(all).size).toBe(all.length);
  expect(all.filter((id) => id !== id >>> 0)).toEqual([]);
  expect(devices.map((ids) => [...new Set(ids.map((id) => id >>> 28))])).toEqual([[1], [2], [3]]);
});

it('ids never change, since apps save them', () => {
  const fnv1a = [...Buffer.from('KeyW')].reduce(
    (hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n,
    2166136261n
  );
  expect(inputId.keyboard('KeyW')).toBe(0x1000_0000 + Number(fnv1a / 16n));
  expect(inputId.mouse(2)).toBe(0x2000_0002);
  expect(inputId.gamepad(9)).toBe(0x3000_0009);
  expect(inputId.gamepad(9, 1)).toBe(0x3000_0109);
});

it('inputName gives the name back', () => {
  expect(CODES.map((code) => inputName(inputId.keyboard(code)))).toEqual(CODES);
  expect(inputName(inputId.mouse(2))).toBe('Mouse2');
  expect(inputName(inputId.gamepad(12, 3))).toBe('GamepadButton12');
});

it.each([
  [() => inputId.keyboard('w'), `inputId.keyboard() code is "w". Did you mean 'KeyW'?`],
  [() => inputId.keyboard('Mouse0'), 'inputId.keyboard() code is "Mouse0". Use inputId.mouse()'],
  [() => inputId.mouse(5), 'inputId.mouse() button is 5. Pass 0 to 4.'],
  [() => inputId.gamepad(1.5), 'inputId.gamepad() button is 1.5.'],
  [() => inputId.gamepad(0, -1), 'inputId.gamepad() pad is -1.'],
  [() => inputName(87), 'inputName() id is 87. Pass an id from inputId'],
])('a bad argument throws (%#)', (call, message) => {
  expect(call).toThrow(message);
});

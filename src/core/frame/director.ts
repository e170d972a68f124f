import { CameraOutput } from '../../contract/output-traits';
import type { Shot } from '../state/shot';
import type { Director, View } from '../state/view';
import { blendLayers } from './blend-layers';
import { blendBetween, chooseShot } from './choose-shot';
import { fillOutput, markChanged, setTrait } from './publish';
import { runModifiers } from './stage';

/** Where `shot` first is among the layers; −1 if it is not on screen. */
function layerOf({ stack: { layers } }: View, shot: Shot): number {
  for (let i = 0; i < layers.length; i++) if (layers[i].shot === shot) return i;
  return -1;
}

function finishShots(view: View): void {
  const { layers } = view.stack;
  for (let i = 0; i < layers.length; i++) {
    const { shot } = layers[i];
    if (shot === view.shot || shot.frame !== view.frame || layerOf(view, shot) < i) continue;
    runModifiers(view, shot, shot.modifiers.finishers, 'finish', view.work);
  }
}

function publishShots(view: View): void {
  const { layers } = view.stack;
  const { shown } = view.tagged;
  for (let i = shown.length - 1; i >= 0; i--) {
    if (layerOf(view, shown[i]) >= 0) continue;
    const [shot] = shown.splice(i, 1);
    if (shot.isAlive) setTrait(view, shot.entity, CameraOutput, false);
  }
  for (let i = 0; i < layers.length; i++) {
    const { shot } = layers[i];
    if (shot === view.shot || !shot.isAlive) continue;
    const hasChanged = fillOutput(shot.output, shot.pose, shot);
    if (!shown.includes(shot)) {
      shown.push(shot);
      setTrait(view, shot.entity, CameraOutput, true, shot.output);
    } else if (hasChanged) markChanged(view, shot.entity, CameraOutput);
  }
}

export const DIRECTOR: Director = {
  choose: chooseShot,
  blend: blendLayers,
  finish: finishShots,
  publish: publishShots,
  blendDuration: (view, from, to) => blendBetween(view, from, to).duration!,
};

import { Canvas } from '@react-three/fiber';
import { CameraRenderer, useCameraStatus } from 'koota-camera';
import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';

function Status() {
  const isMoving = useCameraStatus((status) => status.isMoving);
  return h('p', null, isMoving ? 'moving' : 'still');
}

console.log(renderToString(h('main', null, h(Status), h(Canvas, null, h(CameraRenderer)))));

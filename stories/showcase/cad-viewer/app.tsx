import { useCameraHandle } from 'koota-camera';
import { useRef, useState } from 'react';
import type { Group, Object3D } from 'three';
import { CameraButtons } from '../camera-buttons';
import { PARTS } from './assembly';
import { Viewer, VIEWS } from './viewer';

const FLIGHT = { duration: 0.5 };

const CSS = `
.cad { display: flex; height: 100dvh; color: #1d2733; font: 13px/1.45 system-ui, sans-serif }
.cad .sheet { position: relative; flex: 1; min-width: 0; min-height: 0; background: linear-gradient(#f7f9fb, #d9e0e8) }
.cad .bar { position: absolute; left: 50%; translate: -50% }
.cad .views { top: 12px; display: flex; padding: 3px; border-radius: 11px; background: #fff; box-shadow: 0 1px 4px #0003 }
.cad :is(.views, .parts) button { height: 32px; padding: 0 12px; border: 0; border-radius: 8px; background: none;
  color: inherit; font: 600 13px system-ui, sans-serif; cursor: pointer }
.cad :is(.views, .parts) button:hover { background: #0001 }
.cad .side { width: 190px; padding: 16px; display: flex; flex-direction: column; gap: 10px; overflow: auto;
  background: #fff; border-left: 1px solid #d0d7df }
.cad h1 { margin: 0; font-size: 17px }
.cad .parts { display: grid; margin: 0 -8px }
.cad .parts button { display: flex; align-items: center; gap: 8px; padding: 0 8px; font-weight: 400; white-space: nowrap }
.cad .parts i { flex: none; width: 12px; height: 12px; border-radius: 3px; box-shadow: inset 0 0 0 1px #0003 }
.cad .options { display: flex; flex-wrap: wrap; gap: 4px 20px; padding-top: 10px; border-top: 1px solid #d0d7df }
.cad label { display: flex; align-items: center; gap: 8px; min-height: 28px }
.cad input { margin: 0; accent-color: #1d2733 }
.cad p { margin: auto 0 0; color: #55616e; font-size: 12px }
.cad .pivot { width: 10px; height: 10px; border: 2px solid #fff; border-radius: 50%; background: #d6246e; box-shadow: 0 0 3px #000 }
@media (width < 600px) {
  .cad { flex-direction: column }
  .cad .side { width: auto; gap: 4px; padding: 12px 16px; border-left: 0; border-top: 1px solid #d0d7df }
  .cad .parts { grid-template-columns: repeat(3, auto) }
  .cad .options { padding-top: 4px }
}
`;

function Option(props: { name: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.target.checked)}
      />
      {props.name}
    </label>
  );
}

export function CadViewer() {
  const camera = useCameraHandle('cad');
  const assembly = useRef<Group>(null);
  const [orthographic, setOrthographic] = useState(false);
  const [tumble, setTumble] = useState(true);

  function frame(subject: Object3D | null | undefined) {
    if (subject) camera?.fit(subject, { ...FLIGHT, by: 'vertices', padding: 0.06 });
  }

  function show({ theta, phi }: { theta: number; phi: number }) {
    camera?.rotateTo(theta, phi, FLIGHT);
    frame(assembly.current);
  }

  return (
    <main className="cad">
      <style>{CSS}</style>
      <div className="sheet">
        <Viewer assembly={assembly} orthographic={orthographic} tumble={tumble} />
        <div className="bar views" role="group" aria-label="Standard views">
          {Object.entries(VIEWS).map(([name, view]) => (
            <button key={name} onClick={() => show(view)}>
              {name}
            </button>
          ))}
        </div>
        <div className="bar" style={{ bottom: 12 }}>
          <CameraButtons camera={camera} />
        </div>
      </div>
      <div className="side">
        <h1>Pulley assembly</h1>
        <div className="parts" role="group" aria-label="Zoom to a part">
          {PARTS.map(({ name, color }) => (
            <button key={name} onClick={() => frame(assembly.current?.getObjectByName(name))}>
              <i style={{ background: color }} />
              {name}
            </button>
          ))}
        </div>
        <div className="options">
          <Option name="Orthographic" isOn={orthographic} onChange={setOrthographic} />
          <Option name="Tumble freely" isOn={tumble} onChange={setTumble} />
        </div>
        <p role="note">Drag to turn about the point you press. Double-click to close in on it.</p>
      </div>
    </main>
  );
}

import { useCameraHandle } from 'koota-camera';
import { useRef, useState } from 'react';
import { CameraButtons } from '../camera-buttons';
import { HOTSPOTS, PANEL, Viewer, type Hotspot } from './viewer';

const LEATHERS = { Tan: '#a4592b', Forest: '#24503f', Ink: '#20232b', Claret: '#7c2233' };

const CSS = `
.shop { min-height: 100vh; background: #f6f2ec; color: #26221e; font: 15px/1.5 system-ui, sans-serif }
.shop header { padding: 14px 28px; font-weight: 700; letter-spacing: 0.2em; font-size: 13px }
.shop main { max-width: 1080px; margin: auto; padding: 0 28px 60vh }
.shop h1, .shop h2 { margin: 0 0 6px; font: 600 34px/1.15 Georgia, serif }
.shop h2 { font-size: 20px }
.shop p { margin: 0 0 14px; color: #5d554c }
.shop :where(button) { font: 600 13px system-ui, sans-serif; cursor: pointer }
.shop .top { display: flex; flex-wrap: wrap; gap: 28px; align-items: center; margin-bottom: 48px }
.shop .top > div { flex: 1 1 200px }
.shop .top > .stand { flex: 3 1 340px; min-width: 0 }
.shop .viewer { position: relative; height: min(72vh, max(100vh - 145px, 260px), 110vw, 540px);
  container-type: inline-size; overflow: hidden; border-radius: 18px; background: #e8dfd2 }
.shop canvas { border-radius: 18px }
.shop .tools { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; margin-top: 12px }
.shop [role=note] { flex: 1 1 150px; margin: 0; font-size: 12px }
.shop .panel { position: absolute; z-index: 2; inset: 0 0 0 auto; width: ${PANEL.right}px; box-sizing: border-box;
  padding: 22px; display: grid; place-content: center start; justify-items: start; background: #fffd;
  backdrop-filter: blur(12px); animation: shop-fade 0.4s }
@container (width < ${PANEL.narrow}px) {
  .shop .panel { inset: auto 0 0; width: auto; height: ${PANEL.bottom}px; padding: 0 18px; font-size: 14px }
  .shop .panel p { margin-bottom: 10px }
}
@keyframes shop-fade { from { opacity: 0 } }
.shop .hotspot { width: 28px; height: 28px; border: 2px solid #fff; border-radius: 50%;
  background: #c2431c; color: #fff; box-shadow: 0 0 0 5px #d8532a44 }
.shop .hotspot[aria-pressed=true] { background: #26221e; box-shadow: none }
.shop .swatch { width: 30px; height: 30px; margin-right: 10px; border: 3px solid #f6f2ec; border-radius: 50% }
.shop .swatch[aria-pressed=true] { outline: 2px solid #26221e }
.shop .pill { padding: 8px 16px; border: 0; border-radius: 20px; background: #26221e; color: #fff; flex: none }
.shop .features { display: grid; gap: 20px; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)) }
.shop article { padding: 22px; border-radius: 18px; background: #fff }
`;

export interface ProductPageProps {
  /** Turns the product until the visitor first touches it. */
  turntable?: boolean;
  /** Blurs what is nearer or farther than the camera's focus. */
  depthOfField?: boolean;
}

export function ProductPage({ turntable = true, depthOfField = true }: ProductPageProps) {
  const camera = useCameraHandle('product');
  const viewer = useRef<HTMLDivElement>(null!);
  const [leather, setLeather] = useState(LEATHERS.Tan);
  const [hotspot, setHotspot] = useState<Hotspot | null>(null);
  const [isTouched, setTouched] = useState(false);

  function pick(spot: Hotspot | null) {
    setTouched(true);
    setHotspot(spot);
  }

  /** Also moves the focus there, since the button that had it goes away or scrolls off. */
  function showInViewer(spot: Hotspot | null) {
    viewer.current.scrollIntoView({ behavior: 'smooth', block: 'nearest' });
    viewer.current.querySelector('canvas')!.focus({ preventScroll: true });
    pick(spot);
  }

  return (
    <div className="shop">
      <style>{CSS}</style>
      <header>HALIDE &amp; BRASS</header>
      <main>
        <section className="top">
          <div className="stand">
            <div className="viewer" ref={viewer}>
              <Viewer
                leather={leather}
                depthOfField={depthOfField}
                hotspot={hotspot}
                autoRotate={turntable && !isTouched}
                onPick={pick}
                onTouch={() => setTouched(true)}
              />
              {hotspot && (
                <div className="panel">
                  <h2>{hotspot.title}</h2>
                  <p>{hotspot.text}</p>
                  <button className="pill" onClick={() => showInViewer(null)}>
                    Show all
                  </button>
                </div>
              )}
            </div>
            <div className="tools">
              <CameraButtons camera={camera} onPress={() => setTouched(true)} />
              <p role="note">Drag it, or pick a dot. Pinch or Ctrl+wheel zooms.</p>
            </div>
          </div>
          <div>
            <h1>The Wanderer</h1>
            <p>A mechanical rangefinder that fits a coat pocket, in four leathers.</p>
            {Object.entries(LEATHERS).map(([name, color]) => (
              <button
                key={name}
                className="swatch"
                aria-label={name}
                aria-pressed={color === leather}
                style={{ background: color }}
                onClick={() => setLeather(color)}
              />
            ))}
          </div>
        </section>
        <section className="features">
          {HOTSPOTS.map((spot) => (
            <article key={spot.part}>
              <h2>{spot.title}</h2>
              <p>{spot.text}</p>
              <button className="pill" onClick={() => showInViewer(spot)}>
                Show the {spot.part}
              </button>
            </article>
          ))}
        </section>
      </main>
    </div>
  );
}

import { useState } from 'react';
import { HOTSPOTS, Viewer, type Hotspot } from './viewer';

const LEATHERS = { Tan: '#a4592b', Forest: '#24503f', Ink: '#20232b', Claret: '#7c2233' };

const CSS = `
.shop { min-height: 100vh; background: #f6f2ec; color: #26221e; font: 15px/1.5 system-ui, sans-serif }
.shop header { padding: 14px 28px; font-weight: 700; letter-spacing: 0.2em; font-size: 13px }
.shop main { max-width: 1080px; margin: auto; padding: 0 28px 60vh }
.shop h1, .shop h2 { margin: 0 0 6px; font: 600 34px/1.15 Georgia, serif }
.shop h2 { font-size: 20px }
.shop p { margin: 0 0 14px; color: #5d554c }
.shop button { font: 600 13px system-ui, sans-serif; cursor: pointer }
.shop .top { display: flex; flex-wrap: wrap; gap: 28px; align-items: center }
.shop .top > div { flex: 1 1 200px }
.shop .top > .viewer { flex: 3 1 340px; min-width: 0; position: relative; height: min(72vh, 540px);
  border-radius: 18px; background: radial-gradient(#fff, #e3dacd) }
.shop [role=note] { margin: 8px 0 48px; font-size: 12px }
.shop .caption { position: absolute; z-index: 2; left: 14px; right: 14px; bottom: 14px; padding: 10px 14px;
  border-radius: 12px; background: #fffe; display: flex; gap: 12px; align-items: center; justify-content: space-between }
.shop .hotspot { width: 28px; height: 28px; border: 2px solid #fff; border-radius: 50%;
  background: #d8532a; color: #fff; box-shadow: 0 0 0 5px #d8532a44 }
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
}

export function ProductPage({ turntable = true }: ProductPageProps) {
  const [leather, setLeather] = useState(LEATHERS.Tan);
  const [hotspot, setHotspot] = useState<Hotspot | null>(null);
  const [isTouched, setTouched] = useState(false);

  function pick(spot: Hotspot | null) {
    setTouched(true);
    setHotspot(spot);
  }

  function showFromBelow(spot: Hotspot) {
    document
      .querySelector('.shop .viewer')!
      .scrollIntoView({ behavior: 'smooth', block: 'center' });
    pick(spot);
  }

  return (
    <div className="shop">
      <style>{CSS}</style>
      <header>HALIDE &amp; BRASS</header>
      <main>
        <section className="top">
          <div className="viewer">
            <Viewer
              leather={leather}
              hotspot={hotspot}
              autoRotate={turntable && !isTouched}
              onPick={pick}
              onTouch={() => setTouched(true)}
            />
            {hotspot && (
              <div className="caption">
                <span>
                  <b>{hotspot.title}.</b> {hotspot.text}
                </span>
                <button className="pill" onClick={() => pick(null)}>
                  Show all
                </button>
              </div>
            )}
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
        <p role="note">
          Drag to turn it, and press a number. The wheel scrolls the page; Ctrl+wheel or a pinch
          zooms.
        </p>
        <section className="features">
          {HOTSPOTS.map((spot) => (
            <article key={spot.part}>
              <h2>{spot.title}</h2>
              <p>{spot.text}</p>
              <button className="pill" onClick={() => showFromBelow(spot)}>
                Show the {spot.part}
              </button>
            </article>
          ))}
        </section>
      </main>
    </div>
  );
}

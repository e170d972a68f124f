import { Canvas, useThree } from '@react-three/fiber';
import { AutoFit, CameraRenderer, OrbitRig, ShotSequence, VirtualCamera } from 'koota-camera';
import { useEffect, useRef, type RefObject } from 'react';
import { Sphere, Vector3 } from 'three';
import { Skerry } from './skerry';

const around = (x: number, y: number, z: number, radius: number) =>
  new Sphere(new Vector3(x, y, z), radius);

const CHAPTERS = [
  {
    title: 'The last light',
    text: 'Nine miles out, one rock still has a keeper.',
    subject: around(0, 3.5, 1, 12),
    theta: -0.5,
    phi: 1.3,
  },
  {
    title: 'The landing',
    text: 'The boat comes on Fridays with oil, flour and the post, if the swell allows.',
    subject: around(1, 1.2, 11.8, 3.6),
    theta: 0.8,
    phi: 1.25,
  },
  {
    title: 'The cottage',
    text: 'Two rooms and a stove, behind walls a yard thick. The log has not missed a night.',
    subject: around(-3.6, 2.5, 1.6, 3.4),
    theta: -0.45,
    phi: 1.3,
  },
  {
    title: 'The lamp',
    text: 'Sixty steps up, it is lit at dusk. On a clear night you can see it from the mainland.',
    subject: around(2.5, 11.8, -2.5, 2.3),
    theta: 0.6,
    phi: 1.48,
  },
];

/** One second for each screen of scroll, so that each shot holds while its text is in place. */
const STEPS = CHAPTERS.map(({ title }, i) => ({
  shot: title,
  blend: { duration: i === 0 ? 0 : 0.8 },
  hold: i === 0 || i === CHAPTERS.length - 1 ? 0.1 : 0.2,
}));

/** The pixels that the text takes: at the left, or below in a window under `narrow` wide. */
const TEXT = { left: 340, bottom: 190, narrow: 700 };

const CSS = `
.story { color: #26221e; font: 16px/1.5 system-ui, sans-serif }
.story .scene { position: sticky; top: 0; height: 100vh; margin-bottom: -100vh }
.story section { position: relative; height: 100vh; display: grid; align-items: center; pointer-events: none }
.story .card { box-sizing: border-box; width: ${TEXT.left - 40}px; margin-left: 40px; padding: 24px; border-radius: 16px;
  background: #fffaf2; box-shadow: 0 2px 10px #0002; pointer-events: auto }
.story :is(h1, h2) { margin: 0 0 8px; font: 600 28px/1.15 Georgia, serif }
.story [role=note] { margin-top: 10px; color: #b5372a; font-size: 14px; font-weight: 600 }
.story p { margin: 0; color: #5d554c }
@media (width < ${TEXT.narrow}px) {
  .story section { align-items: end }
  .story .card { width: auto; margin: 16px; padding: 20px }
}
`;

function StoryCamera({ page }: { page: RefObject<HTMLElement> }) {
  const side = useThree(({ size }) => (size.width < TEXT.narrow ? 'bottom' : 'left'));
  const invalidate = useThree((state) => state.invalidate);

  // The canvas draws on demand, and the kit cannot know when a function's result changes.
  useEffect(() => {
    const wake = () => invalidate();
    addEventListener('scroll', wake);
    return () => removeEventListener('scroll', wake);
  }, [invalidate]);

  const progress = () =>
    (scrollY - page.current.offsetTop) / (page.current.offsetHeight - innerHeight);

  return (
    <CameraRenderer name="story" enabled={false} insets={{ [side]: TEXT[side] }}>
      {CHAPTERS.map(({ title, subject, theta, phi }) => (
        <VirtualCamera key={title} name={title}>
          <OrbitRig theta={theta} phi={phi} />
          <AutoFit subject={subject} padding={0.04} />
        </VirtualCamera>
      ))}
      <ShotSequence steps={STEPS} progress={progress} />
    </CameraRenderer>
  );
}

export function ScrollStory() {
  const page = useRef<HTMLElement>(null!);
  return (
    <main className="story" ref={page}>
      <style>{CSS}</style>
      <div className="scene" role="img" aria-label="A lighthouse and a cottage on a small island">
        <Canvas flat frameloop="demand" camera={{ fov: 40, near: 0.5, far: 1000 }}>
          <Skerry />
          <StoryCamera page={page} />
        </Canvas>
      </div>
      {CHAPTERS.map(({ title, text }, i) => (
        <section key={title}>
          <div className="card">
            {i === 0 ? <h1>{title}</h1> : <h2>{title}</h2>}
            <p>{text}</p>
            {i === 0 && <p role="note">Scroll to go ashore ↓</p>}
          </div>
        </section>
      ))}
    </main>
  );
}

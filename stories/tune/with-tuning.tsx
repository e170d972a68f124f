import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ComponentType } from 'react';
import { useArgs } from 'storybook/preview-api';
import { isSameValue } from '../../src/contract/plain-value';
import { CodePanel } from './code-panel';
import { defaultsOf } from './defaults';
import { findProblem, givenArgs } from './given-args';
import { Guard } from './guard';
import { EXPORTS } from './kit';
import { findMounted } from './mounted';
import './tune.css';
import { writeCode } from './write-code';

/** Milliseconds between readings. A canvas renders apart, and so do a story's own buttons. */
const READ_EVERY = 200;

interface TuningProps {
  Story: ComponentType<{ args: Args }>;
  context: StoryContext;
  updateArgs(changes: Args): void;
}

/** A showcase is for playing, so it keeps the room. */
const isShowcase = ({ title }: StoryContext) => title.startsWith('Showcase');

function LiveCode({ context, problem }: { context: StoryContext; problem?: string }) {
  const { canvasElement, component, parameters } = context;
  const [code, setCode] = useState('');
  useEffect(() => {
    // A story's own component is written too, if `parameters.importAs` says how.
    const exports = new Map(EXPORTS);
    if (parameters.importAs) exports.set(component, parameters.importAs);
    const read = () => setCode(writeCode(findMounted(canvasElement, exports)));
    const timer = setInterval(read, READ_EVERY);
    return () => clearInterval(timer);
  }, [canvasElement, component, parameters.importAs]);
  const startsOpen = !isShowcase(context) && !parameters.foldsCode;
  return <CodePanel code={code} problem={problem} startsOpen={startsOpen} />;
}

/** A preset changes defaults, so the controls that stood at the old ones follow it. */
function usePresetDefaults({ component, args }: StoryContext, updateArgs: (changes: Args) => void) {
  const preset = useRef(args.preset);
  useEffect(() => {
    if (preset.current === args.preset) return;
    const former = defaultsOf(component, { preset: preset.current });
    preset.current = args.preset;
    const changes = Object.entries(defaultsOf(component, args))
      .filter(([name]) => name in args && isSameValue(args[name], former[name]))
      .filter(([name, value]) => !isSameValue(value, former[name]));
    if (changes.length > 0) updateArgs(Object.fromEntries(changes));
  });
}

function Tuning({ Story, context, updateArgs }: TuningProps) {
  usePresetDefaults(context, updateArgs);
  const args = givenArgs(context);
  const unmapped = Object.entries(context.initialArgs).filter(
    ([name]) => !context.argTypes[name]?.mapping
  );
  return (
    <div className="tune">
      <Guard
        args={args}
        fallback={givenArgs({ ...context, args: Object.fromEntries(unmapped) })}
        problem={findProblem(context, args)}
        report={(problem) => <LiveCode context={context} problem={problem} />}
      >
        {(shown) => <Story args={shown} />}
      </Guard>
    </div>
  );
}

/** Shows a story's camera as code to copy, and a bad value as a message. */
export const withTuning: Decorator = function WithTuning(Story, context) {
  const [, updateArgs] = useArgs();
  const hasControls = Object.values(context.argTypes).some(({ control }) => control);
  if (isShowcase(context) && !hasControls) return <Story />;
  return <Tuning Story={Story} context={context} updateArgs={updateArgs} />;
};

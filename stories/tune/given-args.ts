import type { Args, StoryContext } from '@storybook/react-vite';
import { fail } from '../../src/contract/check';
import { resolveOptions } from '../../src/contract/options';
import { isSameValue } from '../../src/contract/plain-value';
import { defaultsOf, definitionsOf } from './defaults';

/** Where a camera starts. Taking one of these away would leave the camera where it is. */
const STARTS = ['theta', 'phi', 'radius', 'zoom', 'yaw', 'pitch', 'progress'];

/** The args without those at their defaults, so that the story runs just what its JSX says. */
export function givenArgs({ component, args }: StoryContext): Args {
  const defaults = defaultsOf(component, args);
  const isGiven = ([name, value]: [string, unknown]) =>
    value != null && (STARTS.includes(name) || !isSameValue(value, defaults[name]));
  return Object.fromEntries(Object.entries(args).filter(isGiven));
}

function messageOf(check: () => void): string | undefined {
  try {
    check();
  } catch (error) {
    return (error as Error).message;
  }
}

/** The kit's own checks, as the component would run them. */
function checkProps(component: unknown, args: Args) {
  const definitions = definitionsOf(component);
  const owner = `<${definitions.at(-1)?.name}>`;
  for (const definition of definitions) resolveOptions(definition, null, args, owner);
}

/** A link can get round a control's limits, which are all the check that some args have. */
function checkSettings({ argTypes, initialArgs, component }: StoryContext, args: Args) {
  const props = defaultsOf(component);
  for (const [name, value] of Object.entries(args)) {
    if (props[name] !== undefined || !argTypes[name]?.control || argTypes[name].mapping) continue;
    const { options, control } = argTypes[name];
    const { min = -Infinity, max = Infinity } = control as { min?: number; max?: number };
    const kind = typeof initialArgs[name];
    const refuse = (fix: string) => fail('The setting', name, value, fix);
    if (options && !options.includes(value)) refuse(`Pass one of ${options.join(', ')}.`);
    if (kind !== 'undefined' && typeof value !== kind) refuse(`Pass a ${kind}.`);
    if (Number.isNaN(value)) refuse('Pass a number.');
    if (value < min || value > max) refuse(`Pass a number from ${min} to ${max}.`);
  }
}

/** What is wrong with `args`, as far as can be told without rendering them. */
export function findProblem(context: StoryContext, args: Args): string | undefined {
  const { component, initialArgs } = context;
  const message = messageOf(() => checkProps(component, args));
  // The scene, and not an arg, supplies a required prop such as a zone's `box`.
  if (message && message !== messageOf(() => checkProps(component, initialArgs))) return message;
  return messageOf(() => checkSettings(context, args));
}

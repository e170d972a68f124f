import { Box3, Object3D, Sphere, Vector3 } from 'three';
import type { Fields } from '../../src/contract/options';
import { isSameValue } from '../../src/contract/plain-value';
import { attribute, element, literal } from '../../src/debug/jsx-code';
import { defaultsOf, trimBlend } from './defaults';
import type { Mounted, MountedCanvas } from './mounted';

/** Characters that fit across the panel. */
const WIDTH = 44;
/** Longer data, such as a take, is the app's to pass in. */
const LONGEST_LITERAL = 400;
/** Props that report to the app, or that place the element. */
const WIRING = /^(ref|children|on[A-Z].*)$/;

const TARGETS = /^(target|lookAt|enemy|a|upFrom)$/;
const R3F_LENS: Fields = { fov: 75, near: 0.1, far: 1000 };

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

/** What only the app can supply, such as the player. It becomes a prop of the `<Camera>`. */
interface Input {
  name: string;
  uses: { node: Mounted; key: string }[];
}

/** Writes a module, and gathers on the way what it must import and be given. */
class Writer {
  readonly imports = new Map<string, Set<string>>();
  readonly inputs = new Map<unknown, Input>();

  element(node: Mounted): string[] {
    this.use(node.name, node.from);
    const defaults = defaultsOf(node.component, node.props);
    // A preset changes the other defaults, but not its own.
    defaults.preset = defaultsOf(node.component).preset;
    const props = Object.entries(node.props).flatMap(([key, given]) => {
      const value = key === 'blend' && given ? trimBlend(given as Fields) : given;
      const isDefault = isSameValue(value, defaults[key]) || isSameValue(value, {});
      if (value == null || isDefault || WIRING.test(key)) return [];
      return attribute(key, value, this.value(value) ?? this.input(node, key, value));
    });
    const children = node.children.flatMap((child) => this.element(child));
    return element(node.name, props, children, WIDTH);
  }

  private use(name: string, from: string): string {
    this.imports.set(from, (this.imports.get(from) ?? new Set<string>()).add(name));
    return name.replace('type ', '');
  }

  private value(value: unknown): string | undefined {
    const make = (name: string, ...parts: unknown[]) =>
      `new ${this.use(name, 'three')}(${parts.join(', ')})`;
    const vector = (at: Vector3) => make('Vector3', ...at.toArray().map((n) => literal(n)));
    if (value instanceof Box3) return make('Box3', vector(value.min), vector(value.max));
    if (value instanceof Sphere) return make('Sphere', vector(value.center), literal(value.radius));
    const code = literal(value instanceof Vector3 ? value.toArray() : value);
    return code && (typeof value === 'string' || code.length <= LONGEST_LITERAL) ? code : undefined;
  }

  private input(node: Mounted, key: string, value: unknown): string {
    let input = this.inputs.get(value);
    if (!input) {
      const taken = [...this.inputs.values()].map(({ name }) => name);
      let name = key;
      for (let count = 2; taken.includes(name); count++) name = key + count;
      this.inputs.set(value, (input = { name, uses: [] }));
    }
    input.uses.push({ node, key });
    return input.name;
  }

  /** A type that suits every prop that is given `value`. */
  typeOf(value: unknown, { uses }: Input): string {
    if (uses.every(({ key }) => TARGETS.test(key))) return this.use('type Target', 'koota-camera');
    const { current } = value as { current?: unknown };
    if (current instanceof Object3D) {
      return `${this.use('type RefObject', 'react')}<${this.use('type Object3D', 'three')} | null>`;
    }
    const { node, key } = uses.find((use) => !TARGETS.test(use.key))!;
    return `${this.use(`type ${node.name}Props`, node.from)}['${key}']`;
  }
}

function importLines(from: string, names: Set<string>): string[] {
  const sorted = [...names].sort();
  const line = `import { ${sorted.join(', ')} } from '${from}';`;
  if (sorted.every((name) => name.startsWith('type '))) {
    return [line.replaceAll('type ', '').replace('import', 'import type')];
  }
  if (line.length <= WIDTH || sorted.length < 3) return [line];
  return ['import {', ...indent(sorted.map((name) => `${name},`)), `} from '${from}';`];
}

/** A shot that sets no lens has the canvas's, so the code names that too. */
function canvasNote({ orthographic, camera }: Fields): string[] {
  const lens = Object.entries(camera ?? {}).filter(([key, value]) => value !== R3F_LENS[key]);
  const code = lens.length > 0 && literal(Object.fromEntries(lens));
  const props = [orthographic && 'orthographic', code && `camera={${code}}`].filter(Boolean);
  return props.length > 0 ? [`// In <Canvas ${props.join(' ')}>`] : [];
}

/** A whole module to paste: a `<Camera>` with each prop that differs from its default. */
export function writeCode({ nodes: all, props }: MountedCanvas): string {
  // Several views with no `viewport` are each in a drei `<View>`, and one stands for them all.
  const fills = (node: Mounted) => node.name === 'CameraRenderer' && !node.props.viewport;
  const nodes = all.filter((node) => !fills(node) || node === all.find(fills));
  if (nodes.length === 0) return '';
  const writer = new Writer();
  const elements = nodes.flatMap((node) => writer.element(node));
  const jsx = nodes.length > 1 ? ['<>', ...indent(elements), '</>'] : elements;
  const inputs = [...writer.inputs];
  const fields = inputs.map(([value, input]) => `${input.name}: ${writer.typeOf(value, input)};`);
  const names = inputs.map(([, { name }]) => name).join(', ');
  return [
    ...[...writer.imports].flatMap(([from, imported]) => importLines(from, imported)),
    '',
    ...(names ? ['interface Props {', ...indent(fields), '}', ''] : []),
    ...canvasNote(props),
    `export const Camera = (${names && `{ ${names} }: Props`}) => (`,
    ...indent(jsx),
    ');',
  ].join('\n');
}

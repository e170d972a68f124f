import { MathUtils, NormalBlending, AdditiveBlending, type Material } from 'three';
import { ditherNodes, ditherShader, type NodeBuilder, type Slots } from './dither';

/** How faded a mesh is. Its stand-ins read this whenever they are drawn. */
export interface Look {
  /** Multiplies the material's own opacity. */
  opacity: number;
  readonly slots: Slots;
  /** The mesh draws instances, which fade one by one. */
  readonly hasInstances: boolean;
}

type Fields = Record<PropertyKey, unknown>;
type Method = (this: object, ...values: unknown[]) => unknown;

/** With any of these, a material's alpha is out of the hands of `opacity`. */
const OWN_ALPHA = ['isShaderMaterial', 'fragmentNode', 'outputNode', 'opacityNode'];
/** Methods that must see the material itself: its true values, and its private fields. */
const UNFADED_METHODS = ['clone', 'copy', 'toJSON', 'setValues', 'onBeforeRender'];

// Renderers sort by id and reset uniforms when it changes; three.js counts its own up from 0.
let nextId = -2;

const originals = new WeakMap<object, unknown>();

/** The material, or list of them, behind a stand-in. Anything else is returned as it is. */
export function originalOf<Value>(value: Value): Value {
  return (originals.get(value as object) as Value | undefined) ?? value;
}

/** A view of a list of materials that reads as their stand-ins. Writes go to the list. */
export function createStandInList(
  list: Material[],
  standInFor: (material: Material) => Material
): Material[] {
  const standIns = new Proxy(list, {
    get(_list, key): unknown {
      const value = list[key as never];
      return value?.isMaterial ? standInFor(value) : value;
    },
    set: (_list, key, value) => Reflect.set(list, key, originalOf(value)),
  });
  originals.set(standIns, list);
  return standIns;
}

/**
 * What a faded mesh is drawn with. To a renderer it is another material, with the same properties
 * and a faded look. Whatever is written to it goes to the original, so no edit is lost.
 */
export function createStandIn(original: Material, look: Look): Material {
  const source = original as unknown as Fields;
  const { blending } = original;
  const isDithered =
    look.hasInstances ||
    OWN_ALPHA.some((key) => source[key]) ||
    (blending !== NormalBlending && blending !== AdditiveBlending);
  const own: Fields = { id: nextId--, uuid: MathUtils.generateUUID(), _listeners: undefined };
  const shown = isDithered ? ditheredLook(original, look) : blendedLook(original, look);
  const wrappers = new WeakMap<Method, Method>();

  function wrap(key: PropertyKey, method: Method): Method {
    if (key === 'onBeforeCompile') {
      return (shader, renderer) => {
        compile(original, method, shader as never, renderer as never);
        if (isDithered) ditherShader(shader as never, original, look.slots);
      };
    }
    if (key === 'customProgramCacheKey') {
      return () => `${method.call(original) as string}${isDithered ? 'occluder' : ''}`;
    }
    if (key !== 'dispose') return method.bind(original);
    return () => {
      disposeStandIn(standIn);
      method.call(original);
    };
  }

  const wrapped = [...UNFADED_METHODS, 'onBeforeCompile', 'customProgramCacheKey', 'dispose'];
  const holderOf = (key: PropertyKey): Fields =>
    Object.hasOwn(own, key) ? own : Object.hasOwn(shown, key) ? shown : source;

  function read(key: PropertyKey): unknown {
    const value = holderOf(key)[key];
    if (typeof value !== 'function' || !wrapped.includes(key as string)) return value;
    const method = value as Method;
    if (!wrappers.has(method)) wrappers.set(method, wrap(key, method));
    return wrappers.get(method);
  }

  // The target is empty, as a proxy may not differ from a frozen one.
  const standIn = new Proxy({} as Material, {
    get: (_target, key) => read(key),
    set(_target, key, value, receiver): boolean {
      if (receiver !== standIn) return Reflect.set(source, key, value, receiver);
      return Reflect.set(Object.hasOwn(own, key) ? own : source, key, value);
    },
    has: (_target, key) => key in holderOf(key),
    deleteProperty: (_target, key) => Reflect.deleteProperty(source, key),
    getPrototypeOf: () => Reflect.getPrototypeOf(source),
    // WebGPURenderer makes a shader, and its cache key, from a material's own properties.
    ownKeys: () => [...new Set([...Reflect.ownKeys(source), ...Object.keys(shown)])],
    getOwnPropertyDescriptor(_target, key): PropertyDescriptor | undefined {
      const found = Reflect.getOwnPropertyDescriptor(
        Object.hasOwn(shown, key) ? shown : source,
        key
      );
      const { enumerable } = found ?? {};
      return found && { value: read(key), enumerable, writable: true, configurable: true };
    },
  });
  originals.set(standIn, original);
  return standIn;
}

/** Frees what renderers keep for a stand-in, and leaves its original alone. */
export function disposeStandIn(standIn: Material): void {
  standIn.dispatchEvent({ type: 'dispose' });
}

function blendedLook(original: Material, look: Look): Fields {
  return {
    transparent: true,
    get opacity(): number {
      return original.opacity * look.opacity;
    },
    // Or cut-out leaves would vanish at once. At 0 the test would be left out of the shader.
    get alphaTest(): number {
      return original.alphaTest * Math.max(look.opacity, 1e-3);
    },
  };
}

function ditheredLook(original: Material, look: Look): Fields {
  const inherited = (material: object, name: string): Method =>
    (original as unknown as Record<string, Method>)[name] ?? Object.getPrototypeOf(material)[name];
  return {
    occluders: look.slots,
    // A node material calls this first in its fragment stage, whatever else it overrides.
    setupClipping(this: object, builder: NodeBuilder): unknown {
      ditherNodes(this, builder);
      return inherited(this, 'setupClipping').call(this, builder);
    },
    // Uniforms are sent again only for changes that three.js knows to look for, or if it has nodes.
    setupObserver(this: object, builder: NodeBuilder): unknown {
      const observer = inherited(this, 'setupObserver').call(this, builder) as object;
      return Object.assign(observer, { hasNode: true });
    },
  };
}

/**
 * Runs a material's `onBeforeCompile` for its stand-in. Apps keep the shader that it is given, to
 * animate the uniforms that they add, so those are shared with the material's own program.
 */
function compile(
  original: Material,
  hook: Method,
  ...[shader, renderer]: Parameters<Material['onBeforeCompile']>
): void {
  const builtIn = { ...shader.uniforms };
  hook.call(original, shader, renderer);
  const { uniforms } = renderer.properties.get(original) as Partial<typeof shader>;
  for (const name in uniforms) {
    const isAdded = name in shader.uniforms && !(name in builtIn);
    if (isAdded && !('uniforms' in original)) shader.uniforms[name] = uniforms[name];
  }
}

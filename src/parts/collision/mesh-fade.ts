import { Vector2, type BatchedMesh, type InstancedMesh, type Material, type Mesh } from 'three';
import { MAX_INSTANCES } from './dither';
import {
  createStandIn,
  createStandInList,
  disposeStandIn,
  originalOf,
  type Look,
} from './stand-in';

/** How far one modifier has faded a mesh, or one instance of it. */
export interface Fade {
  readonly mesh: Mesh;
  /** −1 for the whole mesh. */
  readonly instance: number;
  /** Multiplies the material's own opacity. */
  opacity: number;
}

type Materials = Mesh['material'];

/** One mesh's fades. While any shows, its `material` reads as a stand-in for whatever it holds. */
class FadedMesh implements Look {
  readonly fades: Fade[] = [];
  opacity = 1;
  readonly slots = Array.from({ length: MAX_INSTANCES }, () => new Vector2());
  readonly hasInstances: boolean;
  private readonly standIns = new Map<Material, Material>();
  private readonly lists = new WeakMap<Material[], Material[]>();
  private uncover: (() => void) | null = null;

  constructor(private readonly mesh: Mesh) {
    this.hasInstances =
      !!(mesh as InstancedMesh).isInstancedMesh || !!(mesh as BatchedMesh).isBatchedMesh;
  }

  apply(): void {
    const { fades, slots } = this;
    let used = 0;
    this.opacity = 1;
    for (let i = 0; i < fades.length; i++) {
      const { instance, opacity } = fades[i];
      this.opacity = Math.min(this.opacity, opacity);
      if (opacity < 1) slots[used++]?.set(instance, 1 - opacity);
    }
    while (used < slots.length) slots[used++].set(0, 0);
    if (this.opacity < 1) this.uncover ??= this.cover();
    else {
      this.uncover?.();
      this.uncover = null;
    }
  }

  dispose(): void {
    this.standIns.forEach(disposeStandIn);
  }

  /**
   * Lays an accessor over `material`, and returns the function that takes it off. Assigning a
   * stand-in would not do: a mesh such as troika's text works its material out on each read.
   */
  private cover(): () => void {
    const { mesh } = this;
    const own = Object.getOwnPropertyDescriptor(mesh, 'material');
    const holder: object = Object.create(Object.getPrototypeOf(mesh), own ? { material: own } : {});
    const receiver = own && 'value' in own ? holder : mesh;
    Object.defineProperty(mesh, 'material', {
      configurable: true,
      enumerable: own?.enumerable,
      get: () => this.show(Reflect.get(holder, 'material', receiver)),
      set: (value: Materials) => Reflect.set(holder, 'material', originalOf(value), receiver),
    });
    return () => {
      const kept = Object.getOwnPropertyDescriptor(holder, 'material');
      if (kept) Object.defineProperty(mesh, 'material', kept);
      else Reflect.deleteProperty(mesh, 'material');
    };
  }

  private show(materials: Materials): Materials {
    if (!Array.isArray(materials)) return materials && this.standInFor(materials);
    if (!this.lists.has(materials)) {
      this.lists.set(materials, createStandInList(materials, this.standInFor));
    }
    return this.lists.get(materials)!;
  }

  private readonly standInFor = (material: Material): Material => {
    const original = originalOf(material);
    if (!this.standIns.has(original)) this.standIns.set(original, createStandIn(original, this));
    return this.standIns.get(original)!;
  };
}

// Shared, so that two views that fade one mesh cover it once.
const fadedMeshes = new WeakMap<Mesh, FadedMesh>();

/** Shows a fade's opacity. At 1 the mesh has its own material again. */
export function applyFade(fade: Fade): void {
  let shared = fadedMeshes.get(fade.mesh);
  if (!shared) fadedMeshes.set(fade.mesh, (shared = new FadedMesh(fade.mesh)));
  if (!shared.fades.includes(fade)) shared.fades.push(fade);
  shared.apply();
}

/** Ends a fade for good, and frees the stand-ins with the last one. */
export function releaseFade(fade: Fade): void {
  fade.opacity = 1;
  applyFade(fade);
  const shared = fadedMeshes.get(fade.mesh)!;
  shared.fades.splice(shared.fades.indexOf(fade), 1);
  if (shared.fades.length > 0) return;
  shared.dispose();
  fadedMeshes.delete(fade.mesh);
}

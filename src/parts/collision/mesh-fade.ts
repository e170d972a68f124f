import {
  MathUtils,
  type InstancedMesh,
  type Material,
  type Mesh,
  type RawShaderMaterial,
} from 'three';

/** How far one modifier has faded a mesh, or one instance of it. */
export interface Fade {
  readonly mesh: Mesh;
  /** −1 for the whole mesh. */
  readonly instance: number;
  /** Multiplies the material's own opacity. */
  opacity: number;
}

const MAX_INSTANCES = 32;
const MAIN = /void\s+main\s*\(\s*(void)?\s*\)\s*{/;
const VERTEX = `uniform vec2 occluders[${MAX_INSTANCES}];varying float vOccluder;$&vOccluder=1.;for(int i=0;i<${MAX_INSTANCES};i++)if(occluders[i].x<0.||int(occluders[i].x)==gl_InstanceID)vOccluder=min(vOccluder,1.-occluders[i].y);`;
const FRAGMENT = `varying float vOccluder;$&if(fract(dot(gl_FragCoord.xy,vec2(.75487767,.56984029)))>vOccluder)discard;`;

// Renderers sort by id and reset uniforms when it changes; three.js counts its own up from 0.
let nextId = -2;

/**
 * Stand-ins for one mesh's materials. Each inherits from its original, which is never written to,
 * so it keeps custom shaders and follows changes that are made during the fade.
 */
class StandIns {
  readonly fades: Fade[] = [];
  original: Material | Material[] | null = null;
  standIn: Material | Material[] | null = null;
  private originals: Material[] = [];
  private materials: Material[] = [];
  /** Pairs of an instance and how much of it is gone. */
  private readonly occluders = new Float32Array(MAX_INSTANCES * 2);

  constructor(private readonly mesh: Mesh) {}

  apply(): void {
    const { mesh, fades, occluders } = this;
    let opacity = 1;
    let slot = 0;
    occluders.fill(0);
    for (let i = 0; i < fades.length; i++) {
      if (fades[i].opacity === 1) continue;
      opacity = Math.min(opacity, fades[i].opacity);
      if (slot === occluders.length) continue;
      occluders[slot++] = fades[i].instance;
      occluders[slot++] = 1 - fades[i].opacity;
    }
    if (opacity === 1) {
      if (mesh.material === this.standIn) mesh.material = this.original!;
      return;
    }

    if (mesh.material !== this.standIn && mesh.material !== this.original) this.create();
    mesh.material = this.standIn!;
    for (let i = 0; i < this.materials.length; i++) {
      const original = this.originals[i];
      if (this.isDithered(original)) continue;
      this.materials[i].opacity = original.opacity * opacity;
      // Or cut-out leaves would vanish at once, as the opacity fell below the test.
      this.materials[i].alphaTest = original.alphaTest * opacity;
    }
  }

  dispose(): void {
    for (const material of this.materials) material.dispose();
  }

  /** Instances cannot be sorted among themselves, and a custom shader ignores `opacity`. */
  private isDithered(material: Material): boolean {
    const { isShaderMaterial, isRawShaderMaterial } = material as RawShaderMaterial;
    return (
      !isRawShaderMaterial && (isShaderMaterial || !!(this.mesh as InstancedMesh).isInstancedMesh)
    );
  }

  private create(): void {
    this.dispose();
    this.original = this.mesh.material;
    this.originals = [this.original].flat();
    this.materials = this.originals.map((original) => {
      const own = { id: nextId--, uuid: MathUtils.generateUUID(), _listeners: undefined };
      const look: Partial<Material> = this.isDithered(original)
        ? {
            customProgramCacheKey: () => `${original.customProgramCacheKey()}occluder`,
            onBeforeCompile: (shader, renderer) => {
              original.onBeforeCompile(shader, renderer);
              shader.uniforms = Object.create(shader.uniforms) as typeof shader.uniforms;
              shader.uniforms.occluders = { value: this.occluders };
              shader.vertexShader = shader.vertexShader.replace(MAIN, VERTEX);
              shader.fragmentShader = shader.fragmentShader.replace(MAIN, FRAGMENT);
            },
          }
        : { transparent: true, opacity: 1, alphaTest: 0 };
      return Object.create(
        original,
        Object.getOwnPropertyDescriptors({ ...own, ...look })
      ) as Material;
    });
    this.standIn = Array.isArray(this.original) ? this.materials : this.materials[0];
  }
}

// Shared, so that two views fading one mesh do not take each other's stand-in for the original.
const standIns = new WeakMap<Mesh, StandIns>();

/** Shows a fade's opacity. At 1 the mesh has its own material again. */
export function applyFade(fade: Fade): void {
  let shared = standIns.get(fade.mesh);
  if (!shared) standIns.set(fade.mesh, (shared = new StandIns(fade.mesh)));
  if (!shared.fades.includes(fade)) shared.fades.push(fade);
  shared.apply();
}

/** Ends a fade for good, and frees the stand-ins with the last one. */
export function releaseFade(fade: Fade): void {
  fade.opacity = 1;
  applyFade(fade);
  const shared = standIns.get(fade.mesh)!;
  shared.fades.splice(shared.fades.indexOf(fade), 1);
  if (shared.fades.length > 0) return;
  shared.dispose();
  standIns.delete(fade.mesh);
}

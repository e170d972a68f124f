// Fades what `opacity` cannot, by dropping a share of its pixels.
import type { Material, RawShaderMaterial, Vector2 } from 'three';

export const MAX_INSTANCES = 32;

/** Each slot holds an instance, or −1 for all, and how much of it is gone. */
export type Slots = readonly Vector2[];

/** Steps of a sequence that spreads any share of the pixels evenly. */
const STEP_X = 0.75487767;
const STEP_Y = 0.56984029;
const MAIN = /void\s+main\s*\(\s*(void)?\s*\)\s*{/;

type Shader = Parameters<Material['onBeforeCompile']>[0];

/** For `WebGLRenderer`: edits a material's GLSL. */
export function ditherShader(shader: Shader, material: Material, slots: Slots): void {
  const { isRawShaderMaterial, glslVersion } = material as RawShaderMaterial;
  // GLSL 1 cannot tell instances apart.
  const isOld = isRawShaderMaterial && glslVersion !== '300 es';
  const isBatch = shader.batching && shader.vertexShader.includes('<batching_pars_vertex>');
  const instance = isBatch ? 'int(getIndirectIndex(gl_DrawID))' : 'gl_InstanceID';
  const isThis = isOld ? 'true' : `occluders[i].x<0.||int(occluders[i].x)==${instance}`;
  // A ShaderMaterial's uniforms are the app's own object, which must gain nothing.
  shader.uniforms = Object.create(shader.uniforms) as Shader['uniforms'];
  shader.uniforms.occluders = { value: slots };
  shader.vertexShader = shader.vertexShader.replace(
    MAIN,
    `uniform highp vec2 occluders[${MAX_INSTANCES}];${isOld ? 'varying' : 'out'} highp float vOccluder;$&
    vOccluder=1.;for(int i=0;i<${MAX_INSTANCES};i++)if(${isThis})vOccluder=min(vOccluder,1.-occluders[i].y);`
  );
  shader.fragmentShader = shader.fragmentShader.replace(
    MAIN,
    `${isOld ? 'varying' : 'in'} highp float vOccluder;$&
    if(fract(dot(gl_FragCoord.xy,vec2(${STEP_X},${STEP_Y})))>=vOccluder)discard;`
  );
}

type Operation = 'add' | 'mul' | 'min' | 'or' | 'equal' | 'lessThan' | 'greaterThanEqual';

/** The little of three.js's shading language that is used here. */
interface ShaderNode extends Record<Operation, (other: ShaderNode | number) => ShaderNode> {
  x: ShaderNode;
  y: ShaderNode;
  generate(): string;
  toFloat(): ShaderNode;
  toVarying(): ShaderNode;
  oneMinus(): ShaderNode;
  fract(): ShaderNode;
  discard(): void;
  /** On a material's node: a uniform that follows a property of the material being drawn. */
  getCache(property: string, type: string): ShaderNode;
}

export interface NodeBuilder {
  object: { isInstancedMesh?: boolean };
  getInstanceIndex(): string;
  getFragCoord(): string;
}

/**
 * For `WebGPURenderer`: adds the same test to the fragment stage that a node material is building.
 * Importing `three/tsl` would put that whole renderer in every app, so the nodes are reached
 * through one that the material hands out.
 */
export function ditherNodes(material: object, builder: NodeBuilder): void {
  let base = material as { setupNormal(): ShaderNode };
  while ('setupNormal' in Object.getPrototypeOf(base)) base = Object.getPrototypeOf(base);
  const materialNode = base.setupNormal.call({});
  const Node: new (type: string) => ShaderNode = Object.getPrototypeOf(materialNode.constructor);
  const code = (type: string, generate: () => string): ShaderNode =>
    Object.assign(new Node(type), { generate });

  const instance = code('uint', () => builder.getInstanceIndex()).toFloat();
  let kept = code('float', () => '1.0');
  for (let i = 0; i < MAX_INSTANCES; i++) {
    const { x, y } = materialNode.getCache(`occluders.${i}`, 'vec2');
    const gone = builder.object.isInstancedMesh
      ? x.lessThan(0).or(x.equal(instance)).toFloat().mul(y)
      : y;
    kept = kept.min(gone.oneMinus());
  }
  const pixel = code('vec2', () => builder.getFragCoord());
  pixel.x.mul(STEP_X).add(pixel.y.mul(STEP_Y)).fract().greaterThanEqual(kept.toVarying()).discard();
}

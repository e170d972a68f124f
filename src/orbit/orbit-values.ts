/** The numbers of an orbit that an app can read and write, with their defaults. */
export const ORBIT_DEFAULTS = {
  /** Radians round the up axis, 0 on +Z; never wrapped. Default π/4. */
  theta: Math.PI / 4,
  /** Radians down from the up axis. Default π/4. */
  phi: Math.PI / 4,
  /** World units from the focus. Default 20. */
  radius: 20,
  /** The lens's zoom factor. Default: the camera's. */
  zoom: 1,
  /** The pan along world X, in world units. Default 0. */
  panOffsetX: 0,
  /** The pan along world Y. Default 0. */
  panOffsetY: 0,
  /** The pan along world Z. Default 0. */
  panOffsetZ: 0,
  /** The lasting shift of the focus along world X, which snap-back leaves alone. Default 0. */
  shiftX: 0,
  /** The lasting shift along world Y. Default 0. */
  shiftY: 0,
  /** The lasting shift along world Z. Default 0. */
  shiftZ: 0,
  /** The goal of `theta`. */
  targetTheta: Math.PI / 4,
  /** The goal of `phi`. */
  targetPhi: Math.PI / 4,
  /** The goal of `radius`. */
  targetRadius: 20,
  /** The goal of `zoom`. */
  targetZoom: 1,
  /** The goal of `panOffsetX`. */
  targetPanOffsetX: 0,
  /** The goal of `panOffsetY`. */
  targetPanOffsetY: 0,
  /** The goal of `panOffsetZ`. */
  targetPanOffsetZ: 0,
  /** The goal of `shiftX`. */
  targetShiftX: 0,
  /** The goal of `shiftY`. */
  targetShiftY: 0,
  /** The goal of `shiftZ`. */
  targetShiftZ: 0,
  /** Radians. Default: none. */
  thetaMin: -Infinity,
  /** Radians, upward from `thetaMin` and through ±π if need be. Default: none. */
  thetaMax: Infinity,
  /** Radians. Default 0.1. */
  phiMin: 0.1,
  /** Radians. Default π/2. */
  phiMax: Math.PI / 2,
  /** World units. Default 5. */
  radiusMin: 5,
  /** World units. Default 200. */
  radiusMax: 200,
  /** Default: none. */
  zoomMin: 0,
  /** Default: none. */
  zoomMax: Infinity,
};

export type OrbitValues = typeof ORBIT_DEFAULTS;

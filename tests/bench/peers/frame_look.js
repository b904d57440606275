// The few lines that make three.js's own materials give the game's picture, and the tilt-shift pass.
import * as THREE from "three";

export const focus = new THREE.Vector2();

export const pulse = (t) => (0.45 * Math.sin(8.5 * t) + 0.25 * Math.cos(17.1 * t) + 0.15 * Math.sin(31.3 * t)) / 0.85;

const [EMBER, BASE, FLARE] = ["#ff7e28", "#ffa048", "#ffb85c"].map((hex) => new THREE.Color(hex));
export const fireColour = (colour, beat) => colour.lerpColors(BASE, beat < 0 ? EMBER : FLARE, Math.abs(beat));

const SLANT = "float dotNL = saturate( dot( geometryNormal, directLight.direction ) );";
const SLANTS = {
  stone: SLANT.replace("saturate(", "sqrt(saturate(").replace(";", ");"),
  sprite: "float dotNL = 0.55 + 0.3 * directLight.direction.z;",
};

// Each turns `light` (direct) and `night` (ambient) into the light on a surface.
const LIGHTS = {
  stone: `
    vec3 n = inverseTransformDirection(normal, viewMatrix), around = planAt(point.xy + n.xy * 0.5);
    light.rg -= max(light.rg - vec2(0.47, 1.05), 0.0) * 0.6 * around.r * n.z; // fire gives way to the moon
    light += night + vec3(0.048, 0.108, 0.225) * around.r;
    light *= n.z > 0.5 ? 1.0 - 1.7 * around.g * around.g : (0.55 + 0.2 * point.z) * (1.0 - around.g * 0.7);
    light *= 6.0 / length(vec2(6.0, max3(light)));`,
  top: `
    vec3 around = planAt(point.xy);
    light = night * 0.5 * around.b * around.b + (night * 2.2 + vec3(0.3, 0.1, 0.02)) * (1.0 - smoothstep(0.5, 0.82, around.g));`,
  sprite: `
    light += night * 1.5;
    light = mix(light, vec3(dot(light, vec3(0.4, 0.45, 0.15))), 0.4);
    light /= 1.0 + max3(light) / 1.25;`,
  prop: "light += night * 1.5; light /= 1.0 + max3(light * diffuseColor.rgb) * 0.8;",
};

export function shadeLikeTheGame(material, kind, set, plan) {
  material.customProgramCacheKey = () => kind;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { focus: { value: focus }, plan: { value: plan } });
    shader.vertexShader = `varying vec3 point;\n${shader.vertexShader}`.replace(
      "#include <fog_vertex>",
      "point = (modelMatrix * vec4(transformed, 1.0)).xyz;",
    );
    const lambert = THREE.ShaderChunk.lights_lambert_pars_fragment.replace(SLANT, SLANTS[kind] ?? SLANT);
    const lights = THREE.ShaderChunk.lights_pars_begin.replace(
      "max( pow( lightDistance, decayExponent ), 0.01 )",
      "pow(lightDistance * lightDistance + 0.25, decayExponent / 2.0)",
    );
    shader.fragmentShader = `
      varying vec3 point;
      uniform vec2 focus;
      uniform sampler2D plan;
      vec3 planAt(vec2 at) { return texture(plan, vec2(at.x, -at.y) / vec2(${set.plan.size})).rgb; }
      ${shader.fragmentShader}`
      .replace("#include <lights_lambert_pars_fragment>", lambert)
      .replace("#include <lights_pars_begin>", lights)
      .replace(
        "#include <opaque_fragment>",
        `vec2 off = point.xy - focus;
        vec3 night = vec3(0.105, 0.155, 0.31) * (0.3 + 0.7 / (1.0 + dot(off, off) / 70.0));
        vec3 light = (outgoingLight - totalEmissiveRadiance) / max(diffuseColor.rgb, 1e-3);
        ${LIGHTS[kind]}
        vec3 lit = diffuseColor.rgb * light + vec3(${set.FOG});
        gl_FragColor = vec4(lit * 0.94 / max(0.94, max3(lit)) + totalEmissiveRadiance, 1.0);`,
      );
  };
  return material;
}

export function tiltShift({ focus, band, ramp, blur, vignette }) {
  return {
    uniforms: { tDiffuse: { value: null } },
    vertexShader: "varying vec2 at; void main() { at = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }",
    fragmentShader: `
      uniform sampler2D tDiffuse;
      varying vec2 at;
      vec3 pair(float d) { return (texture2D(tDiffuse, at + vec2(0.0, d)) + texture2D(tDiffuse, at - vec2(0.0, d))).rgb; }
      void main() {
        float d = ${blur} * smoothstep(${band}, ${band + ramp}, abs(at.y - ${focus}));
        vec3 sum = texture2D(tDiffuse, at).rgb * 0.1633 + pair(d) * 0.1531 + pair(2.0 * d) * 0.12245
          + pair(3.0 * d) * 0.0918 + pair(4.0 * d) * 0.051;
        gl_FragColor = vec4(sum * clamp(1.0 - dot(at - 0.5, at - 0.5) * float(${vignette}), 0.0, 1.0), 1.0);
      }`,
  };
}

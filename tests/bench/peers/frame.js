// The dungeon drawn the usual three.js way: forward lights with PCFSoft shadows, then an EffectComposer.
// It replays frames recorded from the game, so it runs no rules and draws no HUD. Z is up, as in the recording.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { ShaderPass } from "three/addons/postprocessing/ShaderPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { fireColour, focus, pulse, shadeLikeTheGame, tiltShift } from "./frame_look.js";

THREE.Object3D.DEFAULT_UP.set(0, 0, 1);
const scene = new THREE.Scene();
const movers = []; // each takes a recorded frame
let set, renderer, composer;

function geometry(attributes) {
  const made = new THREE.BufferGeometry();
  for (const [name, rows] of Object.entries(attributes)) {
    made.setAttribute(name, new THREE.Float32BufferAttribute(rows.flat(), rows[0].length));
  }
  return made.setIndex(attributes.position.flatMap((_, i) => (i % 4 ? [] : [i, i + 1, i + 2, i, i + 2, i + 3])));
}

async function art(url) {
  const texture = await new THREE.TextureLoader().loadAsync(url);
  const [filter, wrap] = [THREE.NearestFilter, THREE.RepeatWrapping];
  const sampling = { minFilter: filter, magFilter: filter, wrapS: wrap, wrapT: wrap, generateMipmaps: false };
  return Object.assign(texture, sampling, { colorSpace: THREE.SRGBColorSpace });
}

function add(object, properties = {}) {
  scene.add(Object.assign(object, properties));
  return object;
}

async function addStone(plan) {
  for (const { name, picture, ...attributes } of set.stone) {
    const map = await art(picture);
    map.repeat.set(set.TEXELS_A_METRE / map.image.width, set.TEXELS_A_METRE / map.image.height);
    const material = new THREE.MeshLambertMaterial({ map, shadowSide: THREE.DoubleSide });
    const mesh = new THREE.Mesh(geometry(attributes), shadeLikeTheGame(material, name === "top" ? "top" : "stone", set, plan));
    mesh.geometry.computeVertexNormals();
    add(mesh, { castShadow: name === "wall" || name === "pillar", receiveShadow: name !== "top" });
  }
  // The roof faces down, so the camera culls it and only the lights see it.
  const roof = new THREE.MeshBasicMaterial({ side: THREE.BackSide, shadowSide: THREE.FrontSide });
  add(new THREE.Mesh(geometry({ position: set.roof }), roof), { castShadow: true });
}

function addLights() {
  const moon = add(new THREE.DirectionalLight(new THREE.Color(0.48, 1.08, 2.25), Math.PI), { castShadow: true });
  Object.assign(moon.shadow.camera, { left: -16, right: 16, top: 16, bottom: -16, near: 1, far: 30 });
  Object.assign(moon.shadow, { normalBias: 0.05 }).mapSize.set(640, 640);
  add(moon.target);
  const torch = add(new THREE.PointLight(0, 0, set.TORCH_RANGE, 1.85), { castShadow: true });
  Object.assign(torch.shadow, { normalBias: 0.05, radius: 2 }).mapSize.set(512, 512);
  torch.shadow.camera.near = set.TORCH_NEAR;
  // A pool of lights as large as the most sconces that the game draws at once.
  const most = Math.max(...set.frames.map((frame) => frame.sconces.length));
  const sconces = Array.from({ length: most }, () => add(new THREE.PointLight(0, 0, set.SCONCE_RANGE, 1.85)));
  const burn = (light, power, time) => {
    light.intensity = power * Math.PI * (1 + 0.12 * pulse(time));
    fireColour(light.color, pulse(time));
  };
  movers.push((frame) => {
    moon.target.position.set(Math.round(frame.focus[0]), Math.round(frame.focus[1]), 0);
    moon.position.set(-set.MOON_SLANT[0], -set.MOON_SLANT[1], 1).multiplyScalar(12).add(moon.target.position);
    torch.position.set(...frame.torch);
    burn(torch, set.TORCH_POWER, frame.time);
    sconces.forEach((light, index) => {
      const [x, y, , phase] = frame.sconces[index] ?? [0, 0, 0, 0];
      light.position.set(x, y, set.SCONCE_HEIGHT);
      burn(light, index < frame.sconces.length ? 5 : 0, frame.time + phase);
    });
  });
  return most;
}

async function addSprites() {
  const shade = new THREE.MeshBasicMaterial({ color: 0, opacity: 0.6, transparent: true, depthWrite: false });
  for (const [index, { picture, glow, bearer }] of set.sprites.entries()) {
    const map = await art(picture);
    const material = new THREE.MeshLambertMaterial({ map, alphaTest: 0.5, shadowSide: THREE.DoubleSide });
    if (glow) Object.assign(material, { emissiveMap: await art(glow), emissive: new THREE.Color(2.2, 2.2, 2.2) });
    const card = new THREE.PlaneGeometry().translate(0, 0.5, 0);
    const mesh = add(new THREE.Mesh(card, shadeLikeTheGame(material, "sprite", set)), { castShadow: !bearer });
    mesh.receiveShadow = true;
    mesh.rotation.x = Math.PI / 2 - set.PITCH;
    const footing = add(new THREE.Mesh(new THREE.CircleGeometry(0.36).scale(1, 0.8, 1), shade));
    movers.push((frame) => {
      const [x, y, z, left, foot, width, height] = frame.sprites[index];
      mesh.position.set(x, y, z);
      footing.position.set(x, y, z + 0.015);
      mesh.scale.set(width / set.TEXELS_A_METRE, height / set.TEXELS_A_METRE, 1);
      for (const texture of [map, material.emissiveMap ?? map]) {
        texture.repeat.set(width / map.image.width, height / map.image.height);
        texture.offset.set(left / map.image.width, foot / map.image.height);
      }
    });
  }
}

async function addProps() {
  const models = {};
  for (const [id, url] of Object.entries(set.models)) models[id] = await new GLTFLoader().loadAsync(url);
  for (const [id, x, y, z, turn] of set.props) {
    const prop = add(clone(models[id].scene));
    prop.position.set(x, -y, z);
    prop.rotation.set(Math.PI / 2, THREE.MathUtils.degToRad(turn), 0);
    prop.traverse((part) => {
      part.castShadow = part.receiveShadow = true;
      if (part.material) shadeLikeTheGame(part.material, "prop", set);
    });
    const idle = THREE.AnimationClip.findByName(models[id].animations, "idle");
    if (idle) {
      const mixer = new THREE.AnimationMixer(prop);
      mixer.clipAction(idle).play();
      movers.push((frame) => mixer.setTime(frame.time + x));
    }
  }
}

async function addAir(plan, flames) {
  const map = await art(set.flame);
  map.repeat.x = map.image.height / map.image.width;
  const fire = new THREE.SpriteMaterial({ map, color: new THREE.Color(2.1, 1.7, 1.15), depthTest: false });
  const cards = Array.from({ length: flames }, () => add(new THREE.Sprite(fire), { center: new THREE.Vector2(0.5, 0.2) }));
  const specks = new THREE.BufferGeometry().setFromPoints(
    Array.from({ length: 150 }, () => new THREE.Vector3().random().subScalar(0.5).multiply({ x: 16, y: 12, z: 2 })),
  );
  const dust = add(new THREE.Points(specks, new THREE.PointsMaterial({ size: 0.12, color: 0xc0b0a0 })));
  const vector = (...parts) => ({ value: new THREE.Vector4(...parts) });
  const uniforms = { plan: { value: plan }, clock: vector(), eye: vector(), moon: vector(...set.moon) };
  const haze = new THREE.ShaderMaterial({
    uniforms,
    glslVersion: THREE.GLSL3,
    vertexShader: set.shafts.vertex
      .replace("uniform mat4 p3d_ViewProjectionMatrix;", "#define p3d_ViewProjectionMatrix projectionMatrix * viewMatrix")
      .replace("in vec4 p3d_Vertex;", "#define p3d_Vertex position"),
    fragmentShader: set.shafts.fragment,
    transparent: true,
    depthWrite: false,
    blending: THREE.CustomBlending,
    blendSrc: THREE.OneFactor,
  });
  add(new THREE.Mesh(geometry(set.shafts.mesh), haze), { frustumCulled: false });
  movers.push((frame) => {
    uniforms.clock.value.x = frame.time;
    uniforms.eye.value.set(...frame.eye, 0);
    map.offset.x = Math.floor(frame.time * 10) * map.repeat.x;
    dust.position.set(frame.focus[0], frame.focus[1], 1.2 + 0.2 * Math.sin(frame.time * 0.35));
    cards.forEach((card, index) => {
      card.position.fromArray(frame.sconces[index] ?? [0, 0, -99]);
      card.scale.setScalar((1.25 * map.image.height) / set.TEXELS_A_METRE);
    });
  });
}

window.build = async (recording) => {
  set = recording;
  const [width, height] = set.size;
  renderer = new THREE.WebGLRenderer({ depth: false });
  renderer.setSize(width, height);
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  Object.assign(renderer.shadowMap, { enabled: true, type: THREE.PCFSoftShadowMap });
  renderer.setClearColor(new THREE.Color(...set.FOG));
  const camera = new THREE.PerspectiveCamera(30, width / height, 4, 55);
  camera.rotation.x = Math.PI / 2 - set.PITCH;
  movers.push((frame) => {
    camera.position.set(...frame.eye);
    focus.set(...frame.focus);
  });

  const plan = new THREE.DataTexture(new Uint8Array(set.plan.texels), ...set.plan.size);
  Object.assign(plan, { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter, needsUpdate: true });
  await Promise.all([addStone(plan), addSprites(), addProps(), addAir(plan, addLights())]);

  composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new UnrealBloomPass(new THREE.Vector2(width, height), 0.35, 0.1, 0.98));
  composer.addPass(new ShaderPass(tiltShift(set.lens)));
  composer.addPass(new OutputPass());
  const gl = renderer.getContext();
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
};

// Reading a pixel back makes the rasteriser finish.
window.draw = (first, count) => {
  const gl = renderer.getContext();
  for (const frame of set.frames.slice(first, first + count)) {
    movers.forEach((move) => move(frame));
    composer.render();
  }
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
};

window.picture = (index) => {
  window.draw(index, 1);
  return renderer.domElement.toDataURL();
};

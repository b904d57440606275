// Ten seconds of a ward on Matter.js, with the bodies and numbers that tests/bench/ward.py sends.
// One JSON line in, one out. The steering follows game/rules/ward: flow.py, siege.py, swarm.py.
import { createInterface } from "node:readline";
import Matter from "matter-js";
import { Siege } from "./ward_siege.js";

const { Body, Bodies, Composite, Engine, Events, Vector, Vertices } = Matter;
const PER_MS2 = 1e-6; // Matter counts time in milliseconds
const point = ([x, y]) => ({ x, y });

function bar(a, b, radius) {
  const along = Vector.sub(b, a), middle = Vector.div(Vector.add(a, b), 2);
  return Bodies.rectangle(middle.x, middle.y, Vector.magnitude(along) + radius, 2 * radius, { angle: Vector.angle(a, b) });
}

function build(ward) {
  const engine = Engine.create({ gravity: { x: 0, y: 1, scale: ward.gravity * PER_MS2 } });
  const rocks = ward.rocks.map((corners) => {
    const vertices = Vertices.clockwiseSort(corners.map(point));
    return Body.create({ position: Vertices.centre(vertices), vertices, isStatic: true });
  });
  const { at, radius, halfHeight, mass } = ward.creature;
  const creature = Bodies.rectangle(...at, 2 * radius, 2 * halfHeight, { chamfer: { radius: radius - 1 } });
  Body.setMass(creature, mass);
  Body.setInertia(creature, Infinity);
  const spine = ward.spine.map(point);
  const parts = spine.slice(1).map((end, i) => bar(spine[i], end, ward.strokeRadius));
  const stroke = Body.create({ parts, friction: 0.9, frictionAir: 0.004 });
  Body.setMass(stroke, ward.strokeMass);
  Composite.add(engine.world, [...rocks, creature, stroke]);
  return { engine, creature, stroke };
}

function play(ward) {
  const { engine, creature, stroke } = build(ward);
  const origin = { ...stroke.position };
  const place = (points) => {
    const cos = Math.cos(stroke.angle), sin = Math.sin(stroke.angle);
    return points.map(([px, py]) => {
      const x = px - origin.x, y = py - origin.y;
      return { x: stroke.position.x + x * cos - y * sin, y: stroke.position.y + x * sin + y * cos };
    });
  };
  const siege = new Siege(ward), wasps = [], forces = [];
  let stung = false, grip = null, lift = 0, distance = 0, looks = 0;
  Events.on(engine, "collisionStart", ({ pairs }) => {
    for (const { bodyA, bodyB } of pairs) stung ||= bodyA === creature && bodyB.label === "wasp";
  });

  function pour(tick) {
    while (wasps.length < ward.wasps.length && ward.wasps[wasps.length].tick <= tick) {
      const { at, velocity } = ward.wasps[wasps.length];
      const wasp = Bodies.circle(...at, ward.waspRadius, { label: "wasp", friction: 0, frictionAir: 0.004 });
      Body.setMass(wasp, 1);
      Body.setInertia(wasp, Infinity);
      Body.setVelocity(wasp, Vector.div(point(velocity), 60));
      Composite.add(engine.world, wasp);
      wasps.push(wasp);
    }
  }

  function steer(tick) {
    pour(tick);
    const positions = wasps.map((wasp) => wasp.position);
    if (tick % ward.planTicks === 0) siege.plan(creature.position, positions, place(ward.skin), place(ward.samples));
    const headings = positions.map((position) => siege.heading(position));
    grip = siege.tactic === "heave" ? place([ward.samples[siege.grip]])[0] : null;
    if (grip) {
      const near = positions.map((at, i) => [Math.hypot(grip.x - at.x, grip.y - at.y), i]).filter(([gap]) => gap < ward.reach);
      const crew = near.sort((a, b) => a[0] - b[0]).slice(0, ward.crew);
      for (const [gap, i] of crew) headings[i] = Vector.mult(Vector.sub(grip, positions[i]), 0.5 / gap);
      const rising = 60 * (stroke.velocity.y + stroke.angularVelocity * (grip.x - stroke.position.x));
      lift = crew.length * ward.lift * Math.min(1, Math.max(0, 1 + rising / ward.heaveSpeed));
    }
    const weaves = ward.weaves[(tick / ward.steerTicks) % ward.weaves.length], scale = ward.substeps * PER_MS2;
    wasps.forEach(({ velocity }, i) => {
      const speed = ward.wasps[i].speed;
      forces[i] = {
        x: (headings[i].x * speed + weaves[i][0] - velocity.x * 60) * ward.agility * scale,
        y: ((headings[i].y * speed + weaves[i][1] - velocity.y * 60) * ward.agility - ward.gravity) * scale,
      };
    });
  }

  for (let tick = 0; tick < ward.ticks; tick++) {
    if (tick % ward.steerTicks === 0) steer(tick);
    wasps.forEach((wasp, i) => Body.applyForce(wasp, wasp.position, forces[i]));
    if (grip) Body.applyForce(stroke, grip, { x: 0, y: -lift * ward.substeps * PER_MS2 });
    for (let step = 0; step < ward.substeps; step++) Engine.update(engine, 1000 / 60 / ward.substeps);
    if ((tick + 1) % 60 === 0) {
      for (const wasp of wasps) distance += Vector.magnitude(Vector.sub(wasp.position, creature.position));
      looks += wasps.length;
    }
  }
  return { wasps: wasps.length, stung, distance: distance / looks };
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const ward = JSON.parse(line), before = process.cpuUsage();
  const outcome = play(ward), { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ ms: (user + system) / 1000, ...outcome }));
});

// The wasps' flow field and tactics for ward.js: breadth-first floods over typed arrays, redone only on a change.
const HEADINGS = Array.from({ length: 16 }, (_, code) => {
  const x = ((code >> 1) & 1) - (code & 1), y = ((code >> 3) & 1) - ((code >> 2) & 1), size = Math.hypot(x, y) || 1;
  return { x: x / size, y: y / size };
});
const UNREACHED = 30000;

export class Siege {
  constructor(ward) {
    Object.assign(this, { ward, columns: ward.columns, openAir: Uint8Array.from(ward.openAir), side: 0 });
    this.steps = [-1, 1, -ward.columns, ward.columns];
    this.queue = new Int32Array(this.openAir.length);
    this.floods = new Map();
    this.adopt("hunt");
  }

  adopt(tactic, grip = null) {
    Object.assign(this, { tactic, grip, plans: 0 });
  }

  cell({ x, y }) {
    const { cell, columns, rows } = this.ward, clamp = (at, count) => Math.min(Math.max(at / cell + 1, 0), count - 1) | 0;
    return clamp(y, rows) * columns + clamp(x, columns);
  }

  apart(a, b) {
    const { columns } = this;
    return Math.abs((a % columns) - (b % columns)) + Math.abs(((a / columns) | 0) - ((b / columns) | 0));
  }

  flood(goal) {
    if (this.floods.has(goal)) return this.floods.get(goal);
    const { free, queue, steps } = this, distance = new Int16Array(free.length).fill(UNREACHED);
    let tail = 0;
    distance[(queue[tail++] = goal)] = 0;
    for (let head = 0; head < tail; head++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[head] + steps[way];
        if (free[next] && distance[next] === UNREACHED) distance[(queue[tail++] = next)] = distance[queue[head]] + 1;
      }
    }
    this.floods.set(goal, distance);
    return distance;
  }

  nearest(region, target) {
    let best = -1, least = Infinity;
    for (let at = 0; at < region.length; at++) {
      if (region[at] < UNREACHED && this.apart(at, target) < least) least = this.apart((best = at), target);
    }
    return best;
  }

  plan(prey, wasps, skin, stroke) {
    const free = this.openAir.slice();
    for (const at of skin) free[this.cell(at)] = 0;
    if (!this.free || Buffer.compare(free, this.free)) this.floods.clear();
    this.free = free;
    this.hunt = this.field = this.flood(this.cell(prey));
    const cells = wasps.map((at) => this.cell(at)), shutOut = cells.find((at) => free[at] && this.hunt[at] === UNREACHED);
    if (++this.plans > this.ward.heavePlans && this.tactic === "heave") this.adopt("hunt");
    if (shutOut === undefined) return this.tactic === "heave" || this.adopt("hunt");
    const outside = [...this.floods.values()].find((region) => region[shutOut] < UNREACHED) ?? this.flood(shutOut);
    const target = this.nearest(outside, this.cell(prey));
    this.press(cells.some((at) => this.apart(at, target) <= 8), wasps, stroke);
    this.field = this.flood(this.grip === null ? target : this.nearest(outside, this.cell(stroke[this.grip])));
  }

  press(arrived, wasps, stroke) {
    const { ward } = this, meanX = (points) => points.reduce((sum, at) => sum + at.x, 0) / points.length;
    if (this.tactic === "hunt" && arrived) this.adopt("batter");
    else if (this.tactic === "batter" && this.plans >= ward.batterPlans) {
      this.side = -this.side || (meanX(wasps) > meanX(stroke) ? 1 : -1);
      this.adopt("gather", stroke.reduce((best, at, i) => (at.x * this.side > stroke[best].x * this.side ? i : best), 0));
    } else if (this.tactic === "gather") {
      const { x, y } = stroke[this.grip], near = wasps.filter((at) => Math.hypot(at.x - x, at.y - y) < ward.reach * 1.3);
      if (this.plans >= ward.gatherPlans || near.length >= ward.crew / 2) this.adopt("heave", this.grip);
    }
  }

  heading(position) {
    const at = this.cell(position), distance = this.hunt[at] < UNREACHED ? this.hunt : this.field;
    let code = 0;
    for (let way = 0; way < 4; way++) if (distance[at + this.steps[way]] < distance[at]) code |= 1 << way;
    return HEADINGS[code];
  }
}

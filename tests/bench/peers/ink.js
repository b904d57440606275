// inkjs, as the reference for the conformance tests and the peer in the benchmarks. One JSON line in, one out.
import { createInterface } from "node:readline";
import { Compiler, CompilerOptions, Story } from "inkjs/full";

let story;

// The same generator as `Picker` in tests/ink/playing.py, so that both sides take the same choices.
const picker = (seed) => (count) => {
  seed = (seed * 48271 + 11) % 2147483647;
  return Math.floor(seed / 256) % count;
};

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const used = process.cpuUsage(start);
  return { ...result, ms: (used.user + used.system) / 1000 };
}

function restart(seed) {
  story.ResetState();
  story.state.storySeed = seed;
}

// Runs up to the next choices. Gives false after an error in the story.
function runOn(onLine) {
  let failed = false;
  story.onError = (_, type) => (failed ||= type === 2);
  while (story.canContinue) onLine(story.Continue(), story.currentTags);
  return !failed;
}

function playthrough(seed, turns) {
  const events = [];
  const pick = picker(seed);
  restart(seed);
  for (let turn = 0; turn < turns; turn++) {
    const fine = runOn((text, tags) => (text || tags.length) && events.push(["line", text, tags]));
    if (!fine) return [...events, ["error"]];
    const choices = story.currentChoices;
    if (!choices.length) break;
    events.push(["choices", choices.map((choice) => [choice.text, choice.tags ?? []])]);
    story.ChooseChoiceIndex(pick(choices.length));
  }
  return events;
}

function compile(source) {
  const errors = [];
  const report = (message, type) => type === 2 && errors.push(message);
  try {
    return { errors, compiled: new Compiler(source, new CompilerOptions(null, [], false, report)).Compile() };
  } catch (error) {
    return { errors: errors.length ? errors : [String(error)] };
  }
}

const requests = {
  load({ source }) {
    const { errors, compiled } = compile(source);
    if (!errors.length) story = new Story(compiled.ToJson());
    return { errors };
  },

  transcripts: ({ seeds, turns }) => seeds.map((seed) => playthrough(seed, turns)),

  time_compile: ({ source }) => timed(() => ({ errors: compile(source).errors })),

  time_play: ({ seeds }) =>
    timed(() => {
      let characters = 0;
      for (const seed of seeds) {
        const pick = picker(seed);
        restart(seed);
        while (runOn((text) => (characters += text.trim().length)) && story.currentChoices.length) {
          for (const choice of story.currentChoices) characters += choice.text.length;
          story.ChooseChoiceIndex(pick(story.currentChoices.length));
        }
      }
      return { characters };
    }),

  // Saving to JSON is the only snapshot that inkjs offers.
  time_explore: ({ steps }) =>
    timed(() => {
      let characters = 0;
      const pick = picker(1);
      const open = [];
      const runAndKeep = () => {
        if (!runOn((text) => (characters += text.trim().length))) return;
        const state = story.state.toJson();
        story.currentChoices.forEach((_, index) => open.push([state, index]));
      };
      restart(1);
      runAndKeep();
      for (let step = 0; step < steps && open.length; step++) {
        // One of the newest few, so that the search goes deep as well as wide.
        const [[state, index]] = open.splice(open.length - 1 - pick(Math.min(open.length, 8)), 1);
        story.state.LoadJson(state);
        story.ChooseChoiceIndex(index);
        runAndKeep();
      }
      return { characters };
    }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(requests[request.do](request)));
}

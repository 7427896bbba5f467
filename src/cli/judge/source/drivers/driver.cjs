// Runs Solution.js on the cases. Its argument is the folder that the file came from.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { inspect } = require('util');
const vm = require('vm');
const { Worker, isMainThread, workerData } = require('worker_threads');
const queues = require('./queues.cjs');

const FILE = 'Solution.js';
const NO_FUNCTION = 3;
const STACK_MEGABYTES = 64;

// Gives a function of a grid and a health, or undefined.
function load(folder) {
  const own = createRequire(path.join(folder, FILE));
  const require = (name) => (/^@datastructures-js\/(priority-queue|queue|deque)$/.test(name) ? queues : own(name));
  const module = { exports: {} };
  // As properties, these give way to whatever the solution declares.
  Object.assign(globalThis, queues, { require, module, exports: module.exports, _: lodash(own) });
  vm.runInThisContext(fs.readFileSync(FILE, 'utf8'), FILE);

  const declared = (name) => vm.runInThisContext(`typeof ${name} === 'function' ? ${name} : undefined`);
  const Solution = declared('Solution');
  for (const name of ['findSafeWalk', 'find_safe_walk']) {
    const solve = declared(name) ?? module.exports[name];
    if (solve) return solve;
    if (Solution && new Solution()[name]) return (grid, health) => new Solution()[name](grid, health);
  }
}

// LeetCode supplies it as `_`. It is too large to carry, so it must be the user's own.
function lodash(require) {
  try {
    return require('lodash');
  } catch {
    const missing = () => {
      throw new Error('`_` is lodash, which is not installed: run `npm install lodash` beside this file');
    };
    return new Proxy({}, { get: missing });
  }
}

function answerAll({ input, folder }) {
  // A worker's own streams would hold all that is printed until it is idle.
  process.stdout.write = (text) => fs.writeSync(1, text) > 0;
  process.stderr.write = (text) => fs.writeSync(2, text) > 0;
  const solve = load(folder);
  if (!solve) return NO_FUNCTION;
  for (const [, grid, health] of input.matchAll(/(.+)\n(.+)\n/g)) {
    const answer = solve(JSON.parse(grid), Number(health));
    const shown = inspect(answer === 0 || answer === 1 ? Boolean(answer) : answer, { breakLength: Infinity });
    fs.writeSync(1, `\nsafewalk-answer: ${shown}\n`);
  }
  return 0;
}

if (isMainThread) {
  // Only a worker can be given a deeper stack.
  new Worker(__filename, {
    workerData: { input: fs.readFileSync(0, 'utf8'), folder: process.argv[2] },
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    stdout: true,
    stderr: true,
  }).on('exit', (status) => process.exit(status));
} else {
  try {
    process.exit(answerAll(workerData));
  } catch (error) {
    fs.writeSync(2, `${error?.stack ?? inspect(error)}\n`);
    process.exit(1);
  }
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../support/cli.mjs';
import { checkSame } from './support/programs.mjs';
import { formatRatio, formatSeconds } from './support/report.mjs';

export const title = 'Piles: composition, cycles and period of 10,000,000 cards';

const CARDS = 10_000_000;
const RUNS = 3;

function tabulate(size, from) {
  const source = new Uint32Array(size);
  for (let place = 0; place < size; place++) source[place] = from(place);
  return source;
}

function shuffled(size, seed) {
  const source = tabulate(size, (place) => place);
  for (let place = size - 1, state = seed; place > 0; place--) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const other = Math.floor((state / 2 ** 32) * (place + 1));
    [source[place], source[other]] = [source[other], source[place]];
  }
  return source;
}

const cut = (size, count) => tabulate(size, (place) => (place + count) % size);
const faroIn = (size) => tabulate(size, (place) => (place >> 1) + (place & 1 ? 0 : size / 2));
const milk = (size) => tabulate(size, (place) => (place & 1 ? size - 1 - (place >> 1) : place >> 1));
const peirce = (size, piles) => tabulate(size, (place) => ((place + 1) * piles - 1) % size);
const reverse = (size) => tabulate(size, (place) => size - 1 - place);

const CASES = {
  'Two random orders': (size) => [shuffled(size, 1), shuffled(size, 2)],
  'In faro; milk': (size) => [faroIn(size), milk(size)],
  'Cut 77; 1,009 piles': (size) => [cut(size, 77), peirce(size, 1009)],
  'Cut 1; cut 2': (size) => [cut(size, 1), cut(size, 2)],
  'Cut 1; reverse': (size) => [cut(size, 1), reverse(size)],
};

function periodOf(lengths) {
  const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
  return lengths.map(BigInt).reduce((period, length) => (period / gcd(period, length)) * length, 1n);
}

const LONGEST_COUNTED = 4096;

function composeInJavaScript(first, second) {
  for (let place = 0; place < second.length; place++) second[place] = first[second[place]];
}

/** The kernel's listing and its counts of lengths, by one plain walk over each cycle. */
function listInJavaScript(source, seen, listing) {
  const shortCounts = new Uint32Array(LONGEST_COUNTED);
  const longLengths = [];
  seen.fill(0);
  for (let start = 0, end = 0; start < source.length; start++) {
    if ((seen[start >> 5] >> start) & 1) continue;
    const begin = end;
    let place = start;
    do {
      seen[place >> 5] |= 1 << place;
      listing[end++] = place + 1;
      place = source[place];
    } while (place !== start);
    for (let left = begin + 1, right = end - 1; left < right; left++, right--) {
      const held = listing[left];
      listing[left] = listing[right];
      listing[right] = held;
    }
    listing[begin] = -(start + 1);
    if (end - begin < LONGEST_COUNTED) shortCounts[end - begin]++;
    else longLengths.push(end - begin);
  }
  return { shortCounts, longLengths };
}

function javaScriptSide(size) {
  const [first, second] = [new Uint32Array(size), new Uint32Array(size)];
  const [seen, listing] = [new Int32Array((size >> 5) + 1), new Int32Array(size)];
  return {
    first,
    second,
    listing,
    compose: () => composeInJavaScript(first, second),
    list: () => listInJavaScript(first, seen, listing),
  };
}

function kernelSide(size) {
  const module = new WebAssembly.Module(readFileSync(join(PROJECT, 'out', 'wasm', 'piles.wasm')));
  const kernel = new WebAssembly.Instance(module).exports;
  kernel.reserve(size);
  const view = (region, length, Kind = Uint32Array) =>
    new Kind(kernel.memory.buffer, kernel[region].value, length);
  return {
    first: view('first', size),
    second: view('second', size),
    listing: view('result', size, Int32Array),
    compose: () => kernel.compose(size),
    list() {
      kernel.listCycles(size);
      return {
        shortCounts: view('shortCounts', LONGEST_COUNTED),
        longLengths: view('longLengths', kernel.longCycles.value),
      };
    },
  };
}

/** In seconds of processor time, which other programs on the machine disturb less. */
function timed(work) {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1e6, value];
}

function play(side, [first, second]) {
  side.first.set(first);
  side.second.set(second);
  const [compose] = timed(side.compose);
  side.first.set(side.second);
  const [cycles, period] = timed(() => {
    const { shortCounts, longLengths } = side.list();
    return periodOf([...[...shortCounts.keys()].filter((length) => shortCounts[length] > 0), ...longLengths]);
  });
  return { compose, cycles, period };
}

/** The sides take turns, and each keeps its best time. */
function race(sides, moves) {
  const runs = Array.from({ length: RUNS }, () => sides.map((side) => play(side, moves)));
  return sides.map((_, index) => {
    const best = (part) => Math.min(...runs.map((results) => results[index][part]));
    return { compose: best('compose'), cycles: best('cycles'), period: runs[0][index].period };
  });
}

const bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);

/** V8 optimises a function fully only once it has been called often. */
function warmUp(size = 20_000) {
  const sides = [javaScriptSide(size), kernelSide(size)];
  for (let round = 0; round < 10; round++)
    for (const movesFor of Object.values(CASES)) race(sides, movesFor(size));
}

export async function run(report) {
  warmUp();
  const sides = [javaScriptSide(CARDS), kernelSide(CARDS)];
  const row = report.table([
    'Moves',
    'Compose, JS',
    'Compose, WASM',
    'Cycles, JS',
    'Cycles, WASM',
    'Faster by',
  ]);
  const results = Object.entries(CASES).map(([name, movesFor]) => {
    const [theirs, ours] = race(sides, movesFor(CARDS));
    checkSame(`the period of ${name}`, { JavaScript: theirs.period, WebAssembly: ours.period });
    if (!bytesOf(sides[0].listing).equals(bytesOf(sides[1].listing)))
      throw new Error(`The cycles of ${name} differ.`);
    const ratio = (theirs.compose + theirs.cycles) / (ours.compose + ours.cycles);
    row([
      name,
      ...[theirs.compose, ours.compose, theirs.cycles, ours.cycles].map(formatSeconds),
      formatRatio(ratio),
    ]);
    return { theirs, ours, ratio };
  });
  report.note(
    `Processor time, the best of ${RUNS} runs, with the cards already in each side's memory. Cycles include the period. ` +
      'JavaScript walks each cycle in one loop; the kernel follows sixteen stretches at once where cards travel far.',
  );

  const total = (side, part) => results.reduce((sum, result) => sum + result[side][part], 0);
  report.target('Composition, in total', total('theirs', 'compose') / total('ours', 'compose'), {
    atLeast: 1,
  });
  report.target('Cycles and period, in total', total('theirs', 'cycles') / total('ours', 'cycles'), {
    atLeast: 1,
  });
  report.target('All three, worst case', Math.min(...results.map(({ ratio }) => ratio)), { atLeast: 1 });

  // Upwards, because half the cards can fit in a large cache. Quadratic work would come to 4.
  const [twice] = race([kernelSide(2 * CARDS)], CASES['Two random orders'](2 * CARDS));
  const { ours: once } = results[0];
  report.target('Time for twice the cards', (twice.compose + twice.cycles) / (once.compose + once.cycles), {
    atMost: 3.5,
  });
}

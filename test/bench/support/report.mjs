/** Thrown by a benchmark that cannot run on this machine. The message says what is missing. */
export class Skipped extends Error {}

export function geometricMean(values) {
  return Math.exp(values.reduce((total, value) => total + Math.log(value), 0) / values.length);
}

/** The middle one, by its `measure`. Of an even number, the upper of the two. */
export function median(items, measure = (item) => item) {
  return items.toSorted((a, b) => measure(a) - measure(b))[items.length >> 1];
}

export function formatSeconds(seconds) {
  return seconds < 1 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
}

export function formatRatio(ratio) {
  return `${ratio.toFixed(ratio < 10 ? 2 : ratio < 100 ? 1 : 0)}×`;
}

/** What one benchmark prints, as Markdown, and whether it met its targets. */
export class BenchReport {
  #targets = 0;
  #missed = 0;

  get failed() {
    return this.#missed > 0;
  }

  /** Prints the headings, and returns a function that prints one row at once, since rows come slowly. */
  table(headings) {
    const widths = headings.map((heading, column) => Math.max(heading.length, column === 0 ? 28 : 11));
    const print = (cells) => {
      const padded = cells.map((cell, column) =>
        String(cell)[column === 0 ? 'padEnd' : 'padStart'](widths[column]),
      );
      console.log(`| ${padded.join(' | ')} |`);
    };
    console.log();
    print(headings);
    print(widths.map((width, column) => (column === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`)));
    return print;
  }

  note(text) {
    console.log(`\n${text}`);
  }

  /** Give `atLeast` or `atMost`. A missed target fails the run; a missed `goal` is only reported. */
  target(name, value, { atLeast, atMost, goal, format = formatRatio }) {
    const reaches = (bound) => (atMost === undefined ? value >= bound : value <= bound);
    const bound = atMost ?? atLeast;
    const verdict = (wanted) => `${format(wanted)}: ${reaches(wanted) ? 'met' : 'MISSED'}`;
    if (this.#targets++ === 0) console.log();
    if (!reaches(bound)) this.#missed++;
    const beyond = goal === undefined ? '' : `; goal ${verdict(goal)}`;
    console.log(
      `- ${name}: ${format(value)} (at ${atMost === undefined ? 'least' : 'most'} ${verdict(bound)}${beyond})`,
    );
  }

  verdict() {
    return this.failed
      ? `MISSED ${this.#missed} of ${this.#targets} targets`
      : `met ${this.#targets} of ${this.#targets} targets`;
  }
}

const BLOCK = /^( *)```console *\n([^]*?)^\1```/gm;
const ELAPSED = /(?<="seconds": ?)[\d.e-]+|\b\d[\d,.]* ?(ms|s|seconds?)\b/g;
const ANY_LINES = '…';

/** The `console` blocks of a page, each as its line number and its commands with their expected lines. */
export function readExamples(markdown) {
  const text = markdown.replaceAll('\r\n', '\n');
  return [...text.matchAll(BLOCK)].map(({ 1: indent, 2: body, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const steps = [];
    for (const row of body.trimEnd().split('\n')) {
      const content = row.slice(indent.length);
      const step = steps.at(-1);
      if (step?.command.endsWith('\\')) step.command += `\n${content}`;
      else if (content.startsWith('$ ')) steps.push({ command: content.slice(2), expected: [] });
      else if (step) step.expected.push(content);
      else throw new Error(`The console block at line ${line} does not start with a command.`);
    }
    return { line, steps };
  });
}

/** Lines as they are compared: without elapsed times, or white space at the ends. */
export function comparable(text) {
  const trimmed = text.replace(ELAPSED, '<time>').trimEnd();
  return trimmed === '' ? [] : trimmed.split('\n').map((line) => line.trimEnd());
}

export function linesMatch([wanted, ...later], actual) {
  if (wanted === undefined) return actual.length === 0;
  if (wanted !== ANY_LINES) return wanted === actual[0] && linesMatch(later, actual.slice(1));
  if (later.length === 0) return true;
  return actual.some((line, at) => line === later[0] && linesMatch(later, actual.slice(at)));
}

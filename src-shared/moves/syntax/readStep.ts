import { distance } from 'fastest-levenshtein';
import { InputError, type Span } from '../../errors';
import { listed, quoted } from '../../text/phrases';
import { slipsFrom } from '../../text/spelling';
import { Cursor } from './cursor';
import type { Phrase } from './phrase';

interface Mend extends Span {
  readonly word: string;
  readonly slips: number;
}

/** How far one phrase fits a step. */
interface Fit<Step> {
  readonly phrase: Phrase<Step>;
  readonly values: unknown[];
  /** Misspelt keywords that were let pass. */
  readonly mends: Mend[];
  keywords: number;
  whole: boolean;
  /** What a slot had against the text, if that is where the fit ended. */
  objection?: InputError;
}

const MOST_FORMS_OFFERED = 6;
const LONGEST_COMPARED = 80;

function fit<Step>(phrase: Phrase<Step>, cursor: Cursor, lenient: boolean): Fit<Step> {
  const result: Fit<Step> = { phrase, values: [], mends: [], keywords: 0, whole: false };
  for (const [index, part] of phrase.parts.entries()) {
    if (typeof part === 'string') {
      const { kind, text, ...span } = cursor.take();
      if (text !== part.toLowerCase()) {
        const slips = lenient && kind === 'word' ? slipsFrom(part.toLowerCase(), text) : Infinity;
        if (slips === Infinity) return result;
        result.mends.push({ ...span, word: part, slips });
      }
      result.keywords++;
      continue;
    }
    const next = phrase.parts[index + 1];
    const blank = cursor.peek().kind === 'end';
    try {
      result.values.push(part.read(cursor, typeof next === 'string' ? next.toLowerCase() : undefined));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return blank ? result : { ...result, objection: error };
    }
  }
  return { ...result, whole: cursor.peek().kind === 'end' };
}

const slipsOf = ({ mends }: Fit<unknown>): number => mends.reduce((total, { slips }) => total + slips, 0);

function mended(text: string, span: Span, mends: readonly Mend[]): string {
  const whole = mends.reduceRight(
    (rest, { start, end, word }) => rest.slice(0, start) + word + rest.slice(end),
    text,
  );
  return whole.slice(span.start, span.end + whole.length - text.length);
}

/** By the letters alone, in the order typed or with the words sorted, so that "out faro" finds "faro out". */
function nearestForm(typed: string, phrases: readonly Phrase<unknown>[]): { form: string; slips: number } {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const words = wordsOf(typed.slice(0, LONGEST_COMPARED));
  const offered = phrases.filter(({ help }) => help !== '');
  const scored = offered.map(({ form, parts }) => {
    const keywords = wordsOf(parts.filter((part) => typeof part === 'string').join(' '));
    const shared = keywords.filter((keyword) => words.includes(keyword)).join('').length;
    const inOrder = distance(words.join(''), keywords.join(''));
    const slips = Math.min(inOrder, distance(words.toSorted().join(''), keywords.toSorted().join('')));
    return { form, slips, score: slips - shared };
  });
  return scored.reduce((best, one) => (one.score < best.score ? one : best));
}

function explain(phrases: readonly Phrase<unknown>[], text: string, span: Span, noun: string): InputError {
  const typed = text.slice(span.start, span.end);
  const fits = phrases
    .map((phrase) => fit(phrase, new Cursor(text, span), true))
    .sort((a, b) => b.keywords - a.keywords || slipsOf(a) - slipsOf(b));
  const refusal = `${quoted(typed)} is not a ${noun}.`;
  const best = fits[0]!;
  const nearest = nearestForm(typed, phrases);
  if (best.keywords === 0 || (nearest.slips === 0 && best.mends.length > 0))
    return new InputError(`${refusal} The nearest is "${nearest.form}".`, { span });
  const whole = fits.find((one) => one.whole && one.keywords === best.keywords);
  if (whole) {
    const { start, end } = whole.mends[0]!;
    return new InputError(`${refusal} Did you mean "${mended(text, span, whole.mends)}"?`, {
      span: { start, end },
    });
  }
  const closest = fits.filter((one) => one.keywords === best.keywords && slipsOf(one) === slipsOf(best));
  const objection = closest.find((one) => one.objection && one.mends.length === 0)?.objection;
  if (objection) return new InputError(`In ${quoted(typed)}: ${objection.message}`, objection.place);
  const forms = closest.slice(0, MOST_FORMS_OFFERED).map(({ phrase }) => `"${phrase.form}"`);
  return new InputError(`${refusal} Write ${listed(forms, 'or')}.`, { span });
}

/**
 * Reads the step at `span` of `text` by the first phrase that fits all of it. Otherwise throws InputError, with a span
 * in `text` and the nearest right spelling.
 */
export function readStep<Step>(
  phrases: readonly Phrase<Step>[],
  text: string,
  span: Span,
  noun = 'step',
): Step {
  for (const phrase of phrases) {
    const { whole, values } = fit(phrase, new Cursor(text, span), false);
    if (whole) return phrase.build(values);
  }
  throw explain(phrases, text, span, noun);
}

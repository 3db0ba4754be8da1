import { InputError } from '@shared/errors';
import { quoted } from '@shared/text/phrases';
import type { SearchKind } from './kind';

export type AnyKind = SearchKind<unknown, unknown>;

const KINDS = import.meta.glob<AnyKind>('./kinds/*.ts', { import: 'kind' });

export async function loadKind(name: string): Promise<AnyKind> {
  const kind = await KINDS[`./kinds/${name}.ts`]?.();
  if (!kind) throw new InputError(`There is no kind of search called ${quoted(name)}.`);
  return kind;
}

import { randomUUID } from 'node:crypto';
import { attempt } from '@shared/errors';
import { type Draft, workbookFileSchema } from '@shared/workbook/api';
import { damaged, readWorkbook, WORKBOOK_EXTENSION, writeWorkbook } from '@shared/workbook/workbook';
import { z } from 'zod';
import { homePath } from '../store/home';
import { readOwnFile, writeOwnFile } from '../store/ownFiles';

/** The draft is a workbook like any other, with one more key, so that a copy of it opens as it is. */
const NAME = `draft.${WORKBOOK_EXTENSION}`;

const aboutSchema = z.object({
  title: z.string(),
  file: workbookFileSchema.optional(),
  unsaved: z.boolean(),
  revision: z.string().regex(/^[0-9a-f-]+$/),
});

function parse(bytes: Uint8Array): Draft {
  const { benches, draft } = readWorkbook(bytes, NAME);
  const about = aboutSchema.safeParse(draft).data;
  if (!about) throw damaged(NAME, 'it does not say whether it was saved.');
  return { ...about, benches };
}

export async function loadDraft(): Promise<Draft | undefined> {
  const bytes = await readOwnFile(homePath(NAME));
  return bytes && parse(bytes);
}

/** Keeps a draft that is about to be replaced unseen: another window's, or one that could not be opened. */
async function setAsideUnless(revision: string | undefined): Promise<string | undefined> {
  const bytes = await readOwnFile(homePath(NAME));
  if (!bytes) return undefined;
  const stored = attempt(() => parse(bytes));
  if (stored.ok && (stored.value.revision === revision || !stored.value.unsaved)) return undefined;
  // A revision starts with its page's id, so two windows that take turns leave two files and no more.
  const page = (stored.ok ? stored.value.revision : randomUUID()).slice(0, 8);
  const path = homePath('set-aside', `${page}.${WORKBOOK_EXTENSION}`);
  await writeOwnFile(path, bytes);
  return path;
}

/** Returns the place of any work that had to be set aside. */
export async function storeDraft(
  { benches, ...draft }: Draft,
  replaces: string | undefined,
): Promise<string | undefined> {
  const setAside = await setAsideUnless(replaces);
  await writeOwnFile(homePath(NAME), writeWorkbook(benches, { draft }));
  return setAside;
}

import { climb, expectedMultiples, heightOf, inOrder, multiples, records, stopping } from './rig/rig';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { estimateSearch } from '@main/searches/estimate';
import { gatherShards, mergeShards } from '@main/searches/merge';
import { findAll, runSearch } from '@main/searches/runSearch';
import { UndecidedError } from '@shared/errors';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../support/cli.mjs';

const SMALL = { length: 6, step: 97 };
const ENDLESS = { length: 15, step: 1_000_003 };

describe('a search', () => {
  test.each([1, 3])('finds every hit once on %i threads', async (threads) => {
    const expected = expectedMultiples(SMALL);
    const { hits, ...result } = await findAll(multiples.type, SMALL, { threads });
    expect(inOrder(hits)).toEqual(expected);
    expect(result).toMatchObject({ count: BigInt(expected.length), complete: true });
  });

  test('counts exactly beyond 2^53, through checkpoints and merge', async () => {
    const query = { length: 4, step: 1, worth: '9007199254740993' };
    const folders = [temporaryFolder(), temporaryFolder()];
    for (const [place, checkpoint] of folders.entries()) {
      await runSearch(multiples.type, query, {
        mode: 'count',
        checkpoint,
        shard: { index: place + 1, of: 2 },
      });
    }
    expect((await runSearch(multiples.type, query, { mode: 'count' })).count).toBe(90071992547409930000n);
    expect((await mergeShards(await gatherShards(folders), {})).count).toBe(90071992547409930000n);
  });

  test('stops at exactly its limit', async () => {
    const { hits, count, complete } = await findAll(
      multiples.type,
      { length: 15, step: 3 },
      { limit: 54_321 },
    );
    expect(new Set(hits.map(([number]) => number)).size).toBe(54_321);
    expect([hits.length, count, complete]).toEqual([54_321, 54_321n, false]);
  });

  test('waits for a reader that has stalled, and can still be stopped', async () => {
    const controller = new AbortController();
    const counts = [];
    const search = runSearch(
      multiples.type,
      { length: 15, step: 1 },
      {
        mode: 'find',
        threads: 2,
        signal: controller.signal,
        outlet: { format: 'jsonl', write: () => new Promise(() => {}) },
        onProgress: ({ count }) => counts.push(Number(count)),
      },
    );
    while (!(counts.at(-1) > 500_000 && counts.at(-1) === counts.at(-5))) await sleep(50);
    expect(counts.at(-1)).toBeLessThan(1_500_000);
    controller.abort(new Error('Stopped.'));
    await expect(search).rejects.toThrow('Stopped.');
  });

  test('keeps words as text in CSV', async () => {
    const out = join(temporaryFolder(), 'rows.CSV');
    const words = ['=1+1', 'a, "b"', 'two\nlines', 'ü'];
    await runSearch(multiples.type, { length: 1, step: 3, words }, { mode: 'find', out });
    expect(readFileSync(out, 'utf8')).toBe(`'=1+1,0\n"a, ""b""",-3\ntwo lines,-6\nü,-9\n`);
  });
});

describe('a thread that fails', () => {
  test.each(['exit', 'throw'])('by %s has its unit run again', async (fault) => {
    const fuse = join(temporaryFolder(), 'fuse');
    writeFileSync(fuse, '');
    const { hits } = await findAll(multiples.type, { ...SMALL, fault, fuse }, { threads: 2 });
    expect(existsSync(fuse)).toBe(false);
    expect(inOrder(hits)).toEqual(expectedMultiples(SMALL));
  });

  test.each([
    ['throw', 'The search crashed 3 times running: a slip'],
    ['hoard', 'Memory ran out: the limit is 64 MB for each thread.'],
  ])('every time, by %s, leaves the search undecided', async (fault, message) => {
    const error = await findAll(multiples.type, { ...SMALL, fault }, { memory: 64 }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(UndecidedError);
    expect(error.message).toBe(message);
  });

  test('by hanging does not hold up a stop, and its unit is saved as still to do', async () => {
    const [checkpoint, fuse] = [temporaryFolder(), join(temporaryFolder(), 'fuse')];
    const query = { ...SMALL, fault: 'hang', fuse };
    writeFileSync(fuse, '');
    const stopped = findAll(multiples.type, query, { checkpoint, ...stopping(() => !existsSync(fuse)) });
    await expect(stopped).rejects.toThrow('Stopped.');
    expect(inOrder((await findAll(multiples.type, query, { checkpoint })).hits)).toEqual(
      expectedMultiples(SMALL),
    );
  });
});

describe('a kind that combines its hits', () => {
  const expected = [0];
  for (let number = 1; number < 1e4; number++) {
    if (heightOf(number) > heightOf(expected.at(-1))) expected.push(number);
  }

  test('answers with the combined hits, whether it finds, counts or has a limit', async () => {
    expect((await findAll(records.type, { length: 4 }, { threads: 2 })).hits).toEqual(expected);
    expect((await runSearch(records.type, { length: 4 }, { mode: 'count' })).count).toBe(
      BigInt(expected.length),
    );
    expect(
      await findAll(records.type, { length: 4 }, { limit: 3, checkpoint: temporaryFolder() }),
    ).toMatchObject({
      hits: expected.slice(0, 3),
      complete: false,
    });
  });

  test('combines them across shards', async () => {
    const folders = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
    for (const [place, checkpoint] of folders.entries()) {
      await findAll(records.type, { length: 4 }, { checkpoint, shard: { index: place + 1, of: 3 } });
    }
    const out = join(temporaryFolder(), 'records.jsonl');
    const { count } = await mergeShards(await gatherShards(folders), { out });
    expect(count).toBe(BigInt(expected.length));
    expect(readFileSync(out, 'utf8')).toBe(`${expected.join('\n')}\n`);
  });
});

describe('a solitary kind', () => {
  test('keeps one explorer throughout', async () => {
    expect((await findAll(climb.type, { rungs: 200_000 }, { threads: 4 })).hits).toEqual([200_000]);
  });

  test('can give up at the memory cap, and cannot be sharded', async () => {
    await expect(findAll(climb.type, { rungs: 200_000 }, { memory: 64 })).rejects.toThrow(/ran out at rung/);
    await expect(findAll(climb.type, { rungs: 1 }, { shard: { index: 1, of: 2 } })).rejects.toThrow(/shards/);
  });
});

describe('the size of a search', () => {
  const withinAFactorOfTwo = (ratio) => ratio > 0.5 && ratio < 2;

  test('is estimated before it starts', async () => {
    const { count, seconds } = await estimateSearch(
      multiples.type,
      { length: 15, step: 4 },
      { mode: 'count' },
    );
    expect(count / 2.5e14).toSatisfy(withinAFactorOfTwo);
    expect(seconds).toBeGreaterThan(3600);
  });

  test('is estimated while it runs, and progress never falls', async () => {
    const seen = [];
    const watch = stopping((progress) => seen.push(progress) && progress.secondsLeft !== undefined);
    await expect(
      runSearch(multiples.type, ENDLESS, { mode: 'count', threads: 1, ...watch }),
    ).rejects.toThrow();
    const { secondsLeft, rate, fraction } = seen.at(-1);
    expect((secondsLeft * rate) / 1e15).toSatisfy(withinAFactorOfTwo);
    expect(fraction).toBeLessThan(0.001);
    const fractions = seen.map((progress) => progress.fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  });
});

test('an --out file that is emptied in mid-search stops it', async () => {
  const [checkpoint, out] = [temporaryFolder(), join(temporaryFolder(), 'rows.csv')];
  const onProgress = ({ count }) => count > 0 && writeFileSync(out, '');
  await expect(
    runSearch(multiples.type, ENDLESS, { mode: 'find', threads: 1, checkpoint, out, onProgress }),
  ).rejects.toThrow('was changed or removed while the search was writing to it');
});

test('a changed word list is named as such, and the list is not saved again with each checkpoint', async () => {
  const checkpoint = temporaryFolder();
  const words = ['mutus', 'nomen', 'dedit', 'cocis'];
  await findAll(multiples.type, { ...SMALL, words }, { checkpoint });
  expect(readFileSync(join(checkpoint, 'checkpoint.json'), 'utf8')).not.toContain('mutus');
  await expect(findAll(multiples.type, { ...SMALL, words: words.slice(1) }, { checkpoint })).rejects.toThrow(
    'the word list has changed since it was saved',
  );
});

import { entry, first, second, setEntry, SPLITTER_SHIFT, stretches } from './memory';

export const SPLITTER_MASK: u32 = (1 << SPLITTER_SHIFT) - 1;
const LANES: u32 = 16;
const CACHE_LINE_ENTRIES: u32 = 16;

const lanePlaces = memory.data(LANES * 4);
const laneSplitters = memory.data(LANES * 4);

/** Where most cards stay close to their places, a plain walk never leaves the cache. */
function staysClose(splitters: u32): bool {
  let far: u32 = 0;
  for (let splitter: u32 = 1; splitter < splitters; splitter++) {
    // Off the splitters themselves, which a regular shuffle may treat specially.
    const place = (splitter << SPLITTER_SHIFT) - 1 - (splitter & 255);
    if (<u32>abs(<i32>(entry(first, entry(first, place)) - place)) > 2 * CACHE_LINE_ENTRIES) far++;
  }
  return far * 8 < splitters;
}

/**
 * Following one cycle of `first` waits for memory at every card. So every 1024th place is a splitter, and sixteen
 * stretches from one splitter to the next are followed at once, each lane logging its places in its share of `second`.
 * No place is in two stretches and the lanes keep in step, so no lane outgrows its share. The stretches still under
 * way when the splitters run out stay unknown.
 */
export function logStretches(size: u32): void {
  const splitters = ((size - 1) >> SPLITTER_SHIFT) + 1;
  memory.fill(stretches, 0, splitters * 8);
  if (splitters <= LANES || staysClose(splitters)) return;
  const share = size / LANES + 1;
  for (let lane: u32 = 0; lane < LANES; lane++) {
    setEntry(lanePlaces, lane, lane << SPLITTER_SHIFT);
    setEntry(laneSplitters, lane, lane);
    setEntry(stretches, 2 * lane, lane * share);
  }
  let waiting = LANES;
  for (let step: u32 = 0; ; step++) {
    for (let lane: u32 = 0; lane < LANES; lane++) {
      const logged = lane * share + step;
      let place = entry(first, entry(lanePlaces, lane));
      setEntry(second, logged, place);
      if ((place & SPLITTER_MASK) === 0) {
        const finished = entry(laneSplitters, lane);
        setEntry(stretches, 2 * finished + 1, logged + 1 - entry(stretches, 2 * finished));
        if (waiting === splitters) return;
        setEntry(laneSplitters, lane, waiting);
        setEntry(stretches, 2 * waiting, logged + 1);
        place = waiting++ << SPLITTER_SHIFT;
      }
      setEntry(lanePlaces, lane, place);
    }
  }
}

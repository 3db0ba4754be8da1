import type { Bench, Parcels } from './bench';

const found = import.meta.glob<Bench>('../benches/*/bench.ts', { eager: true, import: 'bench' });

export const benches: readonly Bench[] = Object.values(found).sort((a, b) => a.order - b.order);

export function addressOf(bench: Pick<Bench, 'id'>): string {
  return `#/${bench.id}`;
}

function benchInAddress(): Bench {
  return benches.find((bench) => addressOf(bench) === location.hash) ?? benches[0]!;
}

let current = $state.raw(benchInAddress());
addEventListener('hashchange', () => (current = benchInAddress()));

export function currentBench(): Bench {
  return current;
}

export function openBench(id: string): void {
  location.hash = addressOf({ id });
}

export function benchAccepting(kind: keyof Parcels): Bench | undefined {
  return benches.find((bench) => bench.accepts?.[kind]);
}

export function handOver<Kind extends keyof Parcels>(kind: Kind, parcel: Parcels[Kind]): void {
  const bench = benchAccepting(kind);
  if (!bench) return;
  bench.accepts?.[kind]?.(parcel);
  openBench(bench.id);
}

export { findLeastMembers, openAliquot } from './aliquot';
export { collatzSteps, findRecordCandidates, openCollatz } from './collatz';
export { foundAt, foundCount } from './found';
export {
  digitCountAt,
  narcissisticDigitAt,
  openNarcissistic,
  seek,
  setDigitCount,
  startBelow,
  walkDepth,
} from './narcissistic';
export { clearTally, nodesSpent } from '../common/tally';

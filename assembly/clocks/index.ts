export { nodesSpent, tallyHigh, tallyLow } from '../common/tally';
export { clearArc } from './arc';
export { choiceAt, choiceCount } from './choices';
export { hitCount, hitsAddress, keepHits } from './finishedRing';
export { forbidSum, setPin, setRing, setSums, setSymmetry, setTotals } from './rules';
export { enter, enteredCount, listBranches, prepareSearch, search } from './search';
export { countLots, lotCount, prepareColumns } from './columns/walks';
export { estimateMeetings } from './estimate';

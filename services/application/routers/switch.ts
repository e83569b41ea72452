import { type Router, stableUntilSwitched } from './router.ts';

/** For BlueGreen and rollbacks: a candidate of full size gets nothing, until the Services switch to it. */
export const allAtOnce: Router = {
  name: 'Switch',
  kinds: [],
  usesProxy: false,
  canSteer: () => true,
  isDefaultFor: () => false,
  selection: stableUntilSwitched,
  candidateSize: (_weight, stableSize) => stableSize,
  objects: () => [],
  sendsTo: () => false,
  isTemporary: () => false,
};

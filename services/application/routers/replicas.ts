import { type Router, withinBounds } from './router.ts';

/** The main workload's Services select both tracks, which share the traffic by their numbers of pods. */
export const replicas: Router = {
  name: 'Replicas',
  kinds: [],
  usesProxy: false,
  canSteer: () => true,
  isDefaultFor: () => true,
  selection({ weight }) {
    if (weight === 0) return 'Stable';
    return weight === 100 ? 'Candidate' : 'Both';
  },
  candidateSize: (weight, stableSize) =>
    weight === 100 ? stableSize : withinBounds((stableSize * weight) / (100 - weight), stableSize),
  objects: () => [],
  sendsTo: () => false,
  isTemporary: () => false,
};

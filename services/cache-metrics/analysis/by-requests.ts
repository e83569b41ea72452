/** Judges a ratio or a quantile on all the requests of the step so far. */
import type { Figure, Tally } from '#shared/api/cache-metrics/types.ts';
import { type Judgement, keeps, lacking, lackingStable, type Trial } from './check.ts';
import { add, figureOf, NO_REQUESTS, overflows } from './tally.ts';
import { weighLimit } from './weigh-limit.ts';
import { against, counted, limitsOf, rounded } from './wording.ts';

type Tallies = NonNullable<Figure['tallies']> & { candidate: Tally };

/** With less than this part of the candidate's requests, the stable track counts as having no traffic. */
const UNDER_TRAFFIC = 1 / 20;

export function judgeByRequests(trial: Trial): Judgement {
  const { check, minSamples, candidate: sample } = trial;
  const { quantile } = sample;
  const tallies = talliesAfter(trial);
  const { candidate } = tallies;
  const reference = referenceOf(tallies);
  const value = figureOf(candidate, quantile);
  const stable = reference && figureOf(reference, quantile);
  const samples = (trial.previous?.samples ?? 0) + (!sample.missing && sample.tally?.requests ? 1 : 0);
  const figures = { value, stable, samples, requests: candidate.requests, tallies };

  const findings = limitsOf(check).map((limit) => ({ limit, ...weighLimit(limit, candidate, reference, quantile) }));
  const say = (about: typeof findings): string => {
    if (value === undefined) return `${check.metric} has had no requests`;
    const floor = quantile !== undefined && overflows(candidate, quantile);
    const comparisons = about.map(({ limit, verdict }) => {
      const holds = verdict !== 'Failed' && keeps(limit, value, stable);
      const isExcused = verdict === 'Passed' && !holds && limit.kind === 'maxRatioToStable' && quantile === undefined;
      return against(limit, holds, stable) + (isExcused ? ' but negligible' : '');
    });
    const figure = floor ? `beyond its last bucket, ${value}, so it counts as` : `${rounded(value)},`;
    return `${check.metric} is ${figure} ${comparisons.join(' and ')}, over ${counted(candidate.requests, 'request')}`;
  };

  const failed = findings.filter(({ verdict }) => verdict === 'Failed');
  if (failed.length > 0) return { ...figures, verdict: 'Failed', message: say(failed) };
  if (sample.missing) return { ...figures, ...lacking(check, sample.missing) };
  if (trial.stable && stable === undefined) return { ...figures, ...lacking(check, lackingStable(trial.stable)) };
  const needs = findings.flatMap((finding) => (finding.verdict === 'NoData' ? [finding.requestsNeeded] : []));
  if (needs.length > 0) {
    const requestsNeeded = Math.max(...needs);
    const message = `${say(findings)}; a verdict needs about ${requestsNeeded} requests`;
    return { ...figures, verdict: 'NoData', message, requestsNeeded };
  }
  if (samples >= minSamples) return { ...figures, verdict: 'Passed', message: say(findings) };
  return { ...figures, verdict: 'Pending', message: `${say(findings)}; a pass needs ${counted(minSamples, 'sample')}` };
}

function talliesAfter({ previous, baseline, candidate, stable, earlier }: Trial): Tallies {
  const before = previous?.tallies;
  const own = add(before?.candidate ?? NO_REQUESTS, candidate.tally ?? NO_REQUESTS);
  if (!stable) return { candidate: own };
  return {
    candidate: own,
    stable: add(before?.stable ?? NO_REQUESTS, stable.tally ?? NO_REQUESTS),
    earlier: before?.earlier ?? referenceOf(baseline?.tallies ?? {}) ?? earlier,
  };
}

/** Requests from the same minutes are the fairest comparison, as long as there are some. */
function referenceOf({ candidate, stable, earlier }: Partial<Tallies>): Tally | undefined {
  if (!stable?.requests) return earlier;
  return stable.requests >= (candidate?.requests ?? 0) * UNDER_TRAFFIC ? stable : add(stable, earlier ?? NO_REQUESTS);
}

import t from 'tap';
import { PodReading } from '../sources/reading.ts';
import { StepAnalysis } from './step-analysis.ts';

const pods = ['candidate', 'stable'].map((name) => ({ metadata: { name, uid: name, labels: { track: name } } }));
const tracks = { candidate: { matchLabels: { track: 'candidate' } }, stable: { matchLabels: { track: 'stable' } } };

/** `sample` takes each track's errors and requests since its pod started. */
function step(check, { reader, ...more } = {}) {
  let [totals, now] = [{}, 0];
  const windows = {};
  const read = async (round, pods) => {
    const readings = pods.map(({ metadata: { name } }) => {
      const reading = new PodReading();
      reading.addCounter('rate', new Map(), totals[name][0]);
      reading.addCounter('per', new Map(), totals[name][1]);
      windows[name] = round.windowSeconds;
      return [name, reading];
    });
    return { pods: new Map(readings) };
  };
  const readers = [{ source: { name: 'errors' }, formula: { kind: 'ratio' }, followsPods: true, read, ...reader }];
  const spec = { ...tracks, minSamples: 1, checks: [{ metric: 'errors', ...check }] };
  const allowance = { turn: async () => undefined };
  const analysis = new StepAnalysis(
    { readers, round: { windowSeconds: 60, allowance }, since: 0 },
    { spec, startedAt: 0, recent: () => undefined, ...more },
  );
  const sample = async (candidate, stable = [0, 0]) => {
    totals = { candidate, stable };
    return (await analysis.sample(pods, (now += 10_000))).analysis;
  };
  return { sample, windows, allowance };
}

t.test("only the candidate's own requests in this step count", async (t) => {
  const { sample } = step({ max: 0.01 });
  t.has(await sample([500, 9000]), { verdict: 'Pending' });
  t.match(await sample([500, 9400], [900, 900]), { verdict: 'Passed', figures: [{ requests: 400, value: 0 }] });
});

t.test('a new process goes on from the stored counts, but passes nothing before it has seen traffic', async (t) => {
  const first = step({ max: 0.01 });
  await first.sample([0, 0]);
  const { sample } = step({ max: 0.01 }, { resumed: await first.sample([0, 400]) });
  t.has(await sample([0, 700]), { verdict: 'Pending' });
  t.match(await sample([0, 750]), { verdict: 'Passed', figures: [{ requests: 450 }] });
});

t.test("an idle stable track is known by its last window, else by its pods' totals", async (t) => {
  const stableFigure = async (recent) => {
    const { sample } = step({ maxRatioToStable: 2 }, { recent: () => recent });
    await sample([0, 0], [100, 1000]);
    return (await sample([0, 10], [100, 1000])).figures[0].stable;
  };
  t.equal(await stableFigure({ requests: 2000, matching: 20 }), 0.01);
  t.equal(await stableFigure(undefined), 0.1);
});

t.test("the candidate's window starts with the step", async (t) => {
  const { sample, windows } = step({ maxRatioToStable: 2 });
  await sample([0, 0]);
  t.same(windows, { candidate: 10, stable: 60 });
});

t.test('a check that cannot be judged says why, and never passes', async (t) => {
  const cases = [
    [{ metric: 'typo', max: 1 }, {}, /there is no source named typo/],
    [{ metric: 'errors.rate', max: 1 }, {}, /its source gives only errors/],
    [{ maxRatioToStable: 2 }, { followsPods: false }, /the query has no \{\{pods\}\}/],
  ];
  for (const [check, reader, message] of cases) {
    const { sample } = step(check, { reader });
    await sample([0, 0]);
    t.match(await sample([0, 1e6], [0, 1e6]), { verdict: 'NoData', message });
  }
});

t.test('a sample that the budget cut short passes nothing, and what it did count can still fail', async (t) => {
  const { sample, allowance } = step({ max: 0.01 });
  await sample([0, 0]);
  t.has(await sample([0, 1000]), { verdict: 'Passed' });
  allowance.refusal = 'no more CPU';
  t.match(await sample([0, 2000]), { verdict: 'NoData', message: 'errors has no figure: no more CPU' });
  t.has(await sample([500, 3000]), { verdict: 'Failed' });
});

/** The commands that steer a release: those that go in the command annotation, and pause and resume. */
import { randomBytes } from 'node:crypto';
import type { Application } from '#shared/api/application/types.ts';
import { Annotation } from '#shared/api/names.ts';
import { until } from '../follow.ts';
import { oneLine, print, printData } from '../output.ts';
import type { Session } from '../session.ts';

export type Verb = 'promote' | 'promote-full' | 'abort' | 'retry' | 'rollback' | 'restart';

export interface SteerFlags {
  revision?: number;
  /** How long to wait for the operator's answer. 0 does not wait. */
  timeout: number;
  output?: string;
}

export interface Sent {
  app: Application;
  message: string;
}

export function report({ app, message }: Sent, output: string | undefined): void {
  if (output) printData(app, output);
  else print(`${app.metadata.name}: ${oneLine(message)}`);
}

export async function send(session: Session, app: Application, order: string, timeout: number): Promise<Sent> {
  // Each new value is taken once, so the token lets the same command be given twice.
  const value = `${order} #${randomBytes(4).toString('hex')}`;
  const sent = await session.patch(app, { metadata: { annotations: { [Annotation.command]: value } } });
  if (timeout === 0) return { app: sent, message: `sent "${order}"` };
  const isAnswered = ({ status }: Application): boolean => status?.command?.value === value;
  const isReplaced = ({ metadata }: Application): boolean => metadata.annotations?.[Annotation.command] !== value;
  const { app: seen, met } = await until(session, sent, timeout, (now) => isAnswered(now) || isReplaced(now));
  if (!met) throw new Error(`"${order}" is sent and still stands, but the operator has not answered: is it running?`);
  if (!isAnswered(seen)) throw new Error(`"${order}" was replaced by another command before the operator answered`);
  const { accepted, message } = seen.status?.command ?? {};
  if (!accepted) throw new Error(`"${order}" was refused: ${message ?? 'the operator gave no reason'}`);
  return { app: seen, message: message ?? `took "${order}"` };
}

export async function steer(session: Session, verb: Verb, flags: SteerFlags): Promise<void> {
  const app = await session.application();
  const { currentRevision, latestRevision, rollout } = app.status ?? {};
  const inHand = verb === 'restart' ? currentRevision : rollout?.revision;
  const revision = flags.revision ?? inHand ?? latestRevision;
  if (revision === undefined) throw new Error(`${session.name} has no revision yet: is the operator running?`);
  report(await send(session, app, `${verb} ${revision}`, flags.timeout), flags.output);
}

/** Resuming removes the field, which leaves the spec as its manifest has it. */
export async function setPaused(session: Session, paused: boolean, output: string | undefined): Promise<void> {
  const app = await session.application();
  if ((app.spec.paused ?? false) === paused) report({ app, message: paused ? 'already paused' : 'not paused' }, output);
  else {
    const changed = await session.patch(app, { spec: { paused: paused || null } });
    report({ app: changed, message: paused ? 'paused' : 'resumed' }, output);
  }
}

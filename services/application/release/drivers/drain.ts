/** Pods outlive their traffic: proxies learn of a change seconds after the API server does. */
import { Label, MAIN } from '#shared/api/names.ts';
import type { Cause, Leaving, RetiredTrack } from '#shared/api/revision/ledger.ts';
import { httpRoutes, ingresses } from '#shared/kube/resources.ts';
import { trackName } from '#shared/manifests/names.ts';
import { type Child, trackOf, workloadOf } from '../../observe/views/child.ts';
import { isUnmanaged } from '../../children/ownership.ts';
import { maybeRevision, type Pass, reached } from '../context.ts';
import { timesOf } from '../plan.ts';
import { describe } from '../../children/child-plan.ts';

/** A route carries a track's label for as long as it has the preview Service as a backend. */
function routesTo(child: Child, track: string): boolean {
  return (child.kind === httpRoutes.kind || child.kind === ingresses.kind) && trackOf(child) === track;
}

function selects(child: Child, track: string): boolean {
  const isOwnService = child.service && workloadOf(child) === MAIN && trackOf(child) === undefined;
  return isOwnService === true && (child.service?.selector[Label.track] ?? track) === track;
}

/** Judged by what the cluster holds, not by what was asked of it. */
function sender({ seen, ledger }: Pass, leaving: Leaving): Child | undefined {
  const { track } = leaving;
  const isPreview = leaving === ledger.preview;
  return [...seen.children.values()].find((child) => routesTo(child, track) || (!isPreview && selects(child, track)));
}

function hasDrained(pass: Pass, leaving: Leaving): boolean {
  const { drain } = timesOf(maybeRevision(pass, pass.ledger.accepted)?.spec ?? pass.seen.app.spec);
  return leaving.offAt !== undefined && reached(pass, leaving.offAt + drain);
}

function isKept(pass: Pass, { keepUntilLive, keepUntil }: RetiredTrack): boolean {
  if (keepUntilLive && pass.ledger.attempt) return true;
  return keepUntil !== undefined && !reached(pass, keepUntil);
}

function allLeaving({ ledger: { retired, preview } }: Pass): Leaving[] {
  return preview ? [...retired, preview] : retired;
}

export function drain(pass: Pass): void {
  const { ledger, seen } = pass;
  for (const leaving of allLeaving(pass))
    leaving.offAt = sender(pass, leaving) ? undefined : (leaving.offAt ?? seen.now);
  if (ledger.preview && hasDrained(pass, ledger.preview)) ledger.preview = undefined;
  const gone = ledger.retired.filter((retired) => hasDrained(pass, retired) && !isKept(pass, retired));
  for (const { track } of gone) Reflect.deleteProperty(ledger.restarts, trackName(seen.app.metadata.name, track));
  ledger.retired = ledger.retired.filter((retired) => !gone.includes(retired));
}

/** Pods may still answer requests although they should not. */
export function isDraining(pass: Pass): boolean {
  return allLeaving(pass).some((leaving) => !hasDrained(pass, leaving));
}

export function whyDrainIsStuck(pass: Pass): Cause | undefined {
  const child = allLeaving(pass)
    .map((leaving) => sender(pass, leaving))
    .find((one) => one && isUnmanaged(one));
  const message = child && `${describe(child)} is annotated as unmanaged, so traffic cannot be taken off the old pods`;
  return message === undefined ? undefined : { reason: 'Unmanaged', message };
}

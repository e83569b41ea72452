/**
 * Sampling runs in short turns, one for each round of the event loop. So the Lease, the watches and the reconciles
 * never wait for more than one turn, however much there is to sample.
 */
import pLimit from 'p-limit';
import type { Millis } from '#shared/runtime/decision.ts';

const TURN: Millis = 5;

export interface Turns {
  /** Calls `begin` in a turn of its own, and gives the CPU time of all that followed from it in that turn. */
  take(begin: () => void): Promise<Millis>;
  /** Whether the code that asks has had its time, or runs outside any turn. */
  readonly isOver: boolean;
}

/** CPU time and not the clock's, so that nobody pays for the time in which the node ran something else. */
function cpuTime(): Millis {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export class EventLoopTurns implements Turns {
  readonly #oneAtATime = pLimit(1);
  #endsAt: Millis = 0;

  get isOver(): boolean {
    return performance.now() >= this.#endsAt;
  }

  take(begin: () => void): Promise<Millis> {
    return this.#oneAtATime(() => this.#run(begin));
  }

  /** Between two immediates Node.js runs every promise callback that the first one set off, and nothing else. */
  #run(begin: () => void): Promise<Millis> {
    return new Promise((resolve) => {
      let before = 0;
      setImmediate(() => {
        before = cpuTime();
        this.#endsAt = performance.now() + TURN;
        begin();
      });
      setImmediate(() => {
        this.#endsAt = 0;
        resolve(cpuTime() - before);
      });
    });
  }
}

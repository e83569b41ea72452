/** What the harness asks of a tap test: a place for what must happen at its end. The last one added runs first. */
export interface Scope {
  name?: string;
  teardown: (action: () => unknown) => void;
  passing?: () => boolean;
}

/** Gives a script what tap gives a test. */
export async function withScope<T>(work: (t: Scope) => Promise<T>): Promise<T> {
  const endings: (() => unknown)[] = [];
  try {
    return await work({ teardown: (action) => endings.unshift(action) });
  } finally {
    for (const end of endings) await end();
  }
}

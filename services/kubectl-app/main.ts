/** The `kubectl-app` bin. */
import { runPlugin } from './program.ts';

await runPlugin(async () => (await import('../application/render.ts')).render);

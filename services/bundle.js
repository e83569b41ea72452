/**
 * Bundles the package's bins: `node services/bundle.js [--outdir DIR] [BIN...]`.
 * It is JavaScript because npm runs it at install, perhaps under a Node.js that cannot strip types.
 */
import { readFileSync, realpathSync } from 'node:fs';
import { chmod, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const ROOT = resolve(import.meta.dirname, '..');
const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const OLDEST_NODE = Number(/\d+/.exec(engines.node)[0]);

export const BINS = {
  'application-controller': 'services/application/main.ts',
  'application-revision-controller': 'services/application-revision/main.ts',
  'cache-metrics-controller': 'services/cache-metrics/main.ts',
  'kubectl-app': 'services/kubectl-app/main.ts',
};

/** CommonJS libraries expect `require`, which a module lacks. */
const PROVIDE_REQUIRE = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/** The program is a chunk of its own, so that an old Node.js prints this line before it fails to parse the rest. */
function launcher(bin) {
  return `#!/usr/bin/env node
if (parseInt(process.versions.node, 10) < ${OLDEST_NODE}) {
  console.error('${bin} needs Node.js ${OLDEST_NODE} or newer, and this is ' + process.version + '.');
  process.exit(1);
}
await import('./${BINS[bin]}');`;
}

/** Writes the self-contained folder `<outdir>/<bin>`, and returns the file to run. */
export async function bundle(bin, outdir = join(ROOT, 'dist')) {
  if (!Object.hasOwn(BINS, bin)) throw new Error(`There is no bin "${bin}". Name ${Object.keys(BINS).join(', ')}.`);
  const folder = resolve(outdir, bin);
  await rm(folder, { recursive: true, force: true });
  await build({
    stdin: { contents: launcher(bin), resolveDir: ROOT },
    absWorkingDir: ROOT,
    outdir: folder,
    entryNames: 'index',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: `node${OLDEST_NODE}`,
    // Each import() becomes a file that is not read until it is needed.
    splitting: true,
    // V8 keeps the source text in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    legalComments: 'external',
    banner: { js: PROVIDE_REQUIRE },
    logLevel: 'warning',
  });
  const entry = join(folder, 'index.mjs');
  await chmod(entry, 0o755);
  return entry;
}

async function main() {
  const { values, positionals } = parseArgs({ options: { outdir: { type: 'string' } }, allowPositionals: true });
  for (const bin of positionals.length > 0 ? positionals : Object.keys(BINS)) await bundle(bin, values.outdir);
}

if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  await main().catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}

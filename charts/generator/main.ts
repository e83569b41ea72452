/** `npm run generate`: writes the charts' CRDs, values, schemas, dashboards and child Kinds, and skaffold.yaml. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { files } from './files.ts';

for (const [name, content] of files) {
  const path = join(import.meta.dirname, '..', name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

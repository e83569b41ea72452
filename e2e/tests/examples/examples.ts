/** The manual's examples, with images that the embedded cluster has. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { images, ROOT } from '#e2e/harness/index.ts';

export const FOLDER = join(ROOT, 'docs/examples');
const STAND_INS: Record<string, string> = {
  'busybox:1.37': images.busybox,
  'valkey/valkey:8.1-alpine': images.valkey,
  'nginxinc/nginx-unprivileged:1.29-alpine': images.demo('v2'),
  'nginxinc/nginx-unprivileged:1.28-alpine': images.demo('v1'),
};

export const withLocalImages = (text: string): string =>
  text.replace(/(?<=image: )\S+/g, (image) => STAND_INS[image] ?? image);
export const example = (file: string): string => withLocalImages(readFileSync(join(FOLDER, file), 'utf8'));
export const documentsOf = (text: string): unknown[] =>
  parseAllDocuments(text).map((document) => document.toJS() as unknown);

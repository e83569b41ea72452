import t from 'tap';
import { trimApp, trimObject } from './watches.ts';

const metadata = { namespace: 'web', name: 'shop' };
const written = [{ name: 'errors', redis: null, scrape: { port: 80, rate: 'errors', per: null, quantile: null } }];
const meant = [{ name: 'errors', scrape: { port: 80, rate: 'errors' } }];

t.test('a null that a server-side apply has stored is read as a field that is left out', async (t) => {
  t.strictSame(trimApp({ metadata, spec: { metrics: { sources: written } } }).metrics, { sources: meant });
  t.equal(trimApp({ metadata, spec: { metrics: null } }).metrics, undefined);
  const selector = { matchLabels: { app: 'shop' } };
  const spec = { selector: { ...selector, matchExpressions: null }, sources: written };
  t.strictSame(trimObject({ metadata, spec }).spec, { selector, sources: meant });
});

/** Nacos, through its v1, v2 or v3 HTTP API. A key is `<namespace>/<group>/<dataId>`. */
import { createHash } from 'node:crypto';
import type { HttpAnswer, HttpCall } from '#shared/outside/http-endpoint.ts';
import { OutsideError } from '#shared/outside/outside-error.ts';
import type { ProviderSettings } from '../settings.ts';
import {
  type Access,
  bodyOf,
  headerOf,
  jsonOf,
  malformed,
  MAX_ANSWER_BYTES,
  type Provider,
  queryOf,
  threeSegments,
} from './provider.ts';
import { Session } from './session.ts';

type ApiVersion = NonNullable<ProviderSettings['apiVersion']>;

interface Coordinates {
  namespace: string;
  group: string;
  dataId: string;
}

interface Envelope {
  code?: number;
  data?: string | { content?: string; encryptedDataKey?: string } | null;
}

const NOT_FOUND = 20004;
/** v3 has one answer for a key that is missing and for one that it cannot lock. */
const MISSING_OR_LOCKED = 'it finds no value, as it also does while one is being written';
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

const READ_PATHS: Record<ApiVersion, (at: Coordinates) => string> = {
  v1: ({ namespace, ...rest }) => `/v1/cs/configs?${queryOf({ ...rest, tenant: namespace })}`,
  v2: ({ namespace, ...rest }) => `/v2/cs/config?${queryOf({ ...rest, namespaceId: namespace })}`,
  v3: ({ namespace, group, dataId }) =>
    `/v3/client/cs/config?${queryOf({ dataId, groupName: group, namespaceId: namespace })}`,
};

export function nacosProvider({ endpoint, secret }: Access, api: ApiVersion = 'v3'): Provider {
  const root = endpoint.prefix === '' ? '/nacos' : '';
  const wrongApi = (): OutsideError =>
    new OutsideError(`it has no ${api} API at its address; check the provider's apiVersion`);

  const session = new Session(secret, async (account, signal) => {
    const path = root + (api === 'v3' ? '/v3/auth/user/login' : '/v1/auth/users/login');
    const call = { method: 'POST', path, headers: FORM, body: queryOf({ ...account }), signal } as const;
    const answer = await endpoint.send(call, MAX_ANSWER_BYTES);
    if (answer.status === 404) throw wrongApi();
    return (jsonOf(answer) as { accessToken?: string }).accessToken;
  });

  // The token goes in a header: URLs end up in access logs.
  const send = (call: HttpCall): Promise<HttpAnswer> =>
    session.call((token) => {
      const headers = { ...call.headers, authorization: token && `Bearer ${token}` };
      return endpoint.send({ ...call, path: root + call.path, headers }, MAX_ANSWER_BYTES);
    });

  function coordinatesOf(key: string): Coordinates {
    const [namespace, group, dataId] = threeSegments(key, '<namespace>/<group>/<dataId>');
    // Before v3 the public namespace has the empty id.
    return { namespace: namespace === 'public' && api !== 'v3' ? '' : namespace, group, dataId };
  }

  const read: Provider['read'] = async (key, _known, signal) => {
    const answer = await send({ path: READ_PATHS[api](coordinatesOf(key)), signal });
    if (answer.status === 404 && /config data not exist|"code":\s*20004/.test(answer.body.toString())) return {};
    if (answer.status === 404 || answer.status === 410) throw wrongApi();
    const value = api === 'v1' ? bodyOf(answer) : unwrap(jsonOf(answer) as Envelope);
    if (!value) return api === 'v3' ? { doubt: MISSING_OR_LOCKED } : {};
    return { value, cursor: headerOf(answer, 'content-md5') ?? createHash('md5').update(value).digest('hex') };
  };

  /** v2 has no listener of its own, and v3 has none at all. */
  const waitForChange: Provider['waitForChange'] = async (key, { cursor }, signal) => {
    const { namespace, group, dataId } = coordinatesOf(key);
    const listening = `${[dataId, group, cursor ?? '', ...(namespace ? [namespace] : [])].join('\x02')}\x01`;
    const answer = await send({
      method: 'POST',
      path: `/v1/cs/configs/listener?${queryOf({ tenant: namespace })}`,
      headers: { ...FORM, 'long-pulling-timeout': '30000' },
      body: queryOf({ 'Listening-Configs': listening }),
      signal,
    });
    return { changed: bodyOf(answer).toString().trim() !== '', cursor };
  };

  return api === 'v3' ? { read } : { read, waitForChange };
}

/** v3 reports a missing key inside a 200. */
function unwrap({ code, data }: Envelope): Buffer | undefined {
  if (code === NOT_FOUND) return undefined;
  if (typeof code === 'number' && code !== 0) throw new OutsideError(`it answers with the error code ${code}`);
  if (typeof data === 'string') return Buffer.from(data);
  if (data?.encryptedDataKey) throw new OutsideError('the value is encrypted, and the v3 API does not decrypt it');
  if (typeof data?.content !== 'string') throw malformed();
  return Buffer.from(data.content);
}

/** The `config` section of the service's settings, which the chart's values fill. */
import Type, { type Static } from 'typebox';
import { dnsLabel, oneOf } from '#shared/api/schema.ts';

export const DEFAULTS = {
  maxConcurrentReleases: 10,
  secretsPath: '/etc/application-operator/secrets',
  ttlSeconds: 300,
  timeoutSeconds: 5,
  // Consul takes 200 connections from one client.
  maxWatches: 150,
  redisKeyPrefix: 'application-operator:',
  redisTimeoutSeconds: 1,
} as const;

const closed = { additionalProperties: false };

function consulName(description: string): Type.TOptional<Type.TString> {
  return Type.Optional(Type.String({ description, pattern: '^[-.\\w]+$' }));
}

const Grant = Type.Object(
  {
    namespace: Type.String({
      description: 'The namespace that may read, or "*" for each.',
      pattern: '^([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$',
    }),
    prefix: Type.String({
      description: 'The whole leading segments of the keys; "" is every key. {{namespace}} stands for the reader.',
    }),
  },
  closed,
);

const ProviderSettings = Type.Object(
  {
    name: dnsLabel('What Applications give as source.provider.'),
    type: oneOf(['http', 'etcd', 'consul', 'nacos', 'apollo'], { description: 'The kind of config centre.' }),
    address: Type.String({ description: 'Its URL, with no credentials.', pattern: '^https?://[^/@?#]+(/[^?#]*)?$' }),
    grants: Type.Array(Grant, { description: 'Which namespaces may read which keys. No other read is allowed.' }),
    secretName: Type.Optional(
      Type.String({ description: "A Secret in the operator's namespace: credentials, TLS files, the hook's key." }),
    ),
    apiVersion: Type.Optional(oneOf(['v1', 'v2', 'v3'], { description: 'For nacos: its HTTP API. Default v3.' })),
    dc: consulName("For consul: the datacenter. Default: the agent's."),
    partition: consulName("For Consul Enterprise: the admin partition. Default: the token's."),
    ns: consulName("For Consul Enterprise: the namespace. Default: the token's."),
    ttlSeconds: Type.Optional(
      Type.Number({
        description: 'How long a value is trusted with no news of it: the slow poll. Default 300.',
        minimum: 1,
        maximum: 86400,
      }),
    ),
    timeoutSeconds: Type.Optional(
      Type.Number({ description: 'How long one read may take. Default 5.', exclusiveMinimum: 0, maximum: 60 }),
    ),
    maxWatches: Type.Optional(
      Type.Integer({
        description:
          'How many keys are watched at once, each on a connection. More take turns; 0 is none. Default 150.',
        minimum: 0,
      }),
    ),
  },
  closed,
);

const RedisSettings = Type.Object(
  {
    url: Type.String({ description: 'redis:// or rediss://, with an optional database.', pattern: '^rediss?://' }),
    secretName: Type.Optional(
      Type.String({ description: "A Secret in the operator's namespace: username, password, TLS files." }),
    ),
    keyPrefix: Type.Optional(Type.String({ description: 'Starts each Redis key. Default "application-operator:".' })),
    timeoutSeconds: Type.Optional(
      Type.Integer({
        description: 'How long a connection or a command may take: 1 to 60. Default 1.',
        minimum: 1,
        maximum: 60,
      }),
    ),
  },
  { description: 'A cache that outlives a restart or a failover.', ...closed },
);

export const ConfigSettings = Type.Object(
  {
    maxConcurrentReleases: Type.Optional(
      Type.Integer({ description: 'How many releases that config alone started run at once. Default 10.', minimum: 1 }),
    ),
    providers: Type.Optional(Type.Array(ProviderSettings, { description: 'The config centres that apps may name.' })),
    redis: Type.Optional(RedisSettings),
    secretsPath: Type.Optional(
      Type.String({ description: 'The folder with a folder of files for each secretName. The chart mounts them.' }),
    ),
  },
  { description: 'Config centres and their cache.', ...closed },
);

export type ConfigSettings = Static<typeof ConfigSettings>;
export type ProviderSettings = Static<typeof ProviderSettings>;
export type RedisSettings = Static<typeof RedisSettings>;
export type Grant = Static<typeof Grant>;

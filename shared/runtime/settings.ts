/** The settings that every service has. */
import Type, { type Static, type TInteger } from 'typebox';

const seconds = (byDefault: number, description: string): TInteger =>
  Type.Integer({ minimum: 1, maximum: 3600, default: byDefault, description });

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;

export const CommonSettings = Type.Object({
  watchNamespaces: Type.Array(Type.String({ pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$' }), {
    default: [],
    description: 'The only namespaces to work in, and to have rights in. Empty is all of them.',
  }),
  shardSelector: Type.String({
    default: '',
    description: 'A label selector, such as shard=a: the Applications that this release handles. Empty is all of them.',
  }),
  workers: Type.Integer({
    minimum: 1,
    maximum: 256,
    default: 16,
    description: 'How many objects are handled at once.',
  }),
  logLevel: Type.Unsafe<(typeof LOG_LEVELS)[number]>({
    type: 'string',
    enum: LOG_LEVELS,
    default: 'info',
    description: 'The least that is logged.',
  }),
  watchTimeoutSeconds: seconds(60, 'Watches are renewed about this often, so a dead connection hides no longer.'),
  leaderElection: Type.Object(
    {
      enabled: Type.Boolean({ default: true, description: 'Turn it off only where a second replica can never run.' }),
      leaseName: Type.String({
        default: '',
        pattern: '^([a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?)?$',
        description: 'Each shard needs its own. Empty is a name of its own for each release or shard.',
      }),
      leaseDurationSeconds: seconds(15, 'How long a standby waits for a silent leader.'),
      renewDeadlineSeconds: seconds(10, 'A leader that cannot renew for this long stops writing and exits.'),
      retryPeriodSeconds: seconds(2, 'How often the leader renews.'),
    },
    { default: {}, additionalProperties: false, description: 'One replica leads, by holding a Lease.' },
  ),
});

export type CommonSettings = Static<typeof CommonSettings>;

/** A chart's values that shape its objects. A process that is given a whole values file ignores them. */
export const CHART_ONLY_VALUES: readonly string[] = [
  ...['affinity', 'alerts', 'crds', 'dashboards', 'disruptionBudget', 'enabled', 'env', 'fullnameOverride', 'global'],
  ...['image', 'imagePullSecrets', 'library', 'nodeSelector', 'otel', 'podAnnotations', 'podLabels'],
  ...['podSecurityContext', 'priorityClassName', 'replicas', 'resources', 'serviceAccount', 'serviceMonitor'],
  ...['tolerations', 'topologySpreadConstraints', 'userRoles', 'volumeMounts', 'volumes'],
];

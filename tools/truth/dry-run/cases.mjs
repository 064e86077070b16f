// Each case has a record of its own. `fromServer` gives, by dotted path, values that the call doesn't
// hold and that the diff must show. A case with a `refusal` must be turned down in such words.
const namespace = 'nursery';
const MAPS = `/api/v1/namespaces/${namespace}/configmaps`;
const DEPLOYMENTS = `/apis/apps/v1/namespaces/${namespace}/deployments`;
const CONTAINERS = 'spec.template.spec.containers';

const configMap = (name) => ({ metadata: { name }, data: { watering: 'daily', bed: 'north' } });

const deployment = (name, more) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name },
  spec: {
    selector: { matchLabels: { plant: name } },
    template: {
      metadata: { labels: { plant: name } },
      spec: { containers: [{ name: 'pump', image: 'pump:1' }] },
    },
    ...more,
  },
});

const onMap = (verb, name, more) => ({
  tool: `${verb}CoreV1NamespacedConfigMap`,
  args: { namespace, name, ...more },
  path: `${MAPS}/${name}`,
  existing: configMap(name),
});

const onDeployment = (verb, name, body) => ({
  tool: `${verb}AppsV1NamespacedDeployment`,
  args: { namespace, name, body },
  path: `${DEPLOYMENTS}/${name}`,
  existing: deployment(name, { revisionHistoryLimit: 3 }),
});

const weekly = { data: { watering: 'weekly' } };

export const CASES = [
  {
    label: 'create',
    tool: 'createAppsV1NamespacedDeployment',
    args: { namespace, body: deployment('basil') },
    path: `${DEPLOYMENTS}/basil`,
    fromServer: { 'spec.replicas': 1, 'spec.strategy.type': 'RollingUpdate' },
  },
  { label: 'patch a key', ...onMap('patch', 'chives', { body: weekly }) },
  {
    label: 'patch a key away',
    ...onMap('patch', 'dill', { body: { data: { bed: null } } }),
  },
  {
    label: 'patch in a container',
    ...onDeployment('patch', 'fennel', {
      spec: { template: { spec: { containers: [{ name: 'lamp', image: 'lamp:latest' }] } } },
    }),
    // The server picks this policy because of the image's tag.
    fromServer: { [`${CONTAINERS}.0.imagePullPolicy`]: 'Always' },
  },
  {
    label: 'replace',
    ...onDeployment('replace', 'lovage', deployment('lovage', { replicas: 2 })),
    fromServer: { 'spec.strategy.type': 'RollingUpdate' },
  },
  {
    // The server takes this body as it is, but not with the old strategy's `rollingUpdate` added.
    label: 'replace with another strategy',
    ...onDeployment('replace', 'mint', deployment('mint', { strategy: { type: 'Recreate' } })),
  },
  {
    label: 'patch that the server refuses',
    ...onDeployment('patch', 'sage', { spec: { replicas: -1 } }),
    refusal: /must be greater than or equal to 0/,
  },
  ...['', 'All'].map((dryRun, n) => ({
    label: `patch that sets dryRun to "${dryRun}"`,
    ...onMap('patch', `sorrel-${n}`, { dryRun, body: weekly }),
    refusal: /dryRun/,
    isNeverSent: true,
  })),
  { label: 'delete', ...onMap('delete', 'thyme'), isDelete: true },
  {
    label: 'delete with a body',
    ...onMap('delete', 'yarrow', { body: { propagationPolicy: 'Background' } }),
    isDelete: true,
  },
];

export async function makeRecords(api) {
  await api('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
  for (const { path, existing } of CASES)
    if (existing) await api('POST', path.slice(0, path.lastIndexOf('/')), existing);
}

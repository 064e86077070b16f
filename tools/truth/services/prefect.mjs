// Prefect's server: OpenAPI 3.1, made by FastAPI. Ids are UUIDs, and an update answers with no body.
import { client } from '../client.mjs';
import { fromConda } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

export const install = () => fromConda('prefect=3.6.23', 'sqlalchemy=2.0', 'fastapi=0.136');

const COLLECTIONS = [
  'flows',
  'deployments',
  'variables',
  'work_pools',
  'v2/concurrency_limits',
  'automations',
  'block_documents',
];

export async function start(sandbox) {
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}/api`;
  const login = 'agent:password-for-this-run-only';
  const headers = { Authorization: `Basic ${btoa(login)}` };
  const api = client(baseUrl, headers);
  Object.assign(sandbox.env, {
    PREFECT_SERVER_API_AUTH_STRING: login,
    PREFECT_SERVER_ANALYTICS_ENABLED: 'false',
    PREFECT_SERVER_UI_ENABLED: 'false',
  });
  // Without its background services, nothing but a case moves a record.
  const args = ['server', 'start', '--host', '127.0.0.1', '--port', `${port}`, '--no-services'];
  const document = await sandbox.serve('prefect', args, () => api('GET', '/openapi.json'));

  /** Records are named without their ids, since one that is made again gets a new id. */
  async function snapshot() {
    const all = {};
    for (const collection of COLLECTIONS) {
      for (const record of await api('POST', `/${collection}/filter`, {})) {
        all[`${collection} ${record.name}`] = { ...record, id: undefined };
      }
    }
    return all;
  }
  const openapi = sandbox.save('openapi.json', document);
  return { config: { baseUrl, openapi, auth: { headers } }, api, snapshot };
}

export const defaults = {
  ignore: [
    ...['created', 'updated'], // Clocks.
    'active_slots', // A counter.
    'schedules.id', // The server gives one to each schedule that it stores.
    'status', // Follows from whether it is paused, and from its workers.
  ],
};

const trigger = {
  type: 'event',
  expect: ['prefect.flow-run.Failed'],
  posture: 'Reactive',
  threshold: 3,
  within: 600,
};

export async function cases({ write, api, pass }) {
  const get = (path) => () => api('GET', path);
  const named = (word) => `${word}-${pass}`;
  const pool = named('pool');
  await api('POST', '/work_pools/', {
    name: pool,
    type: 'process',
    description: 'Batch jobs',
    concurrency_limit: 8,
  });
  const flow = await api('POST', '/flows/', { name: named('etl'), tags: ['data', 'nightly'] });

  const newDeployment = (word) =>
    api('POST', '/deployments/', {
      ...{ name: named(word), flow_id: flow.id, description: 'Loads the orders', tags: ['prod'] },
      ...{ entrypoint: 'etl.py:run', work_pool_name: pool },
      parameters: { region: 'eu', batch: 100 * pass },
      job_variables: { env: { LOG_LEVEL: 'info', TZ: 'UTC' }, working_dir: '/srv' },
      schedules: [
        { slug: 'nightly', active: true, schedule: { cron: '0 2 * * *', timezone: 'UTC' } },
      ],
    });
  async function editDeployment(label, word, body, { colleague, ...options } = {}) {
    const { id } = await newDeployment(word);
    const meanwhile = colleague && (() => api('PATCH', `/deployments/${id}`, colleague));
    await write(
      label,
      'update_deployment_deployments__id__patch',
      { id, body },
      { read: get(`/deployments/${id}`), meanwhile, ...options },
    );
  }
  await editDeployment(
    "set a deployment's tags",
    'tags',
    { tags: ['prod', named('tier')] },
    { undo: true },
  );
  await editDeployment(
    'set one parameter',
    'parameter',
    { parameters: { batch: 500 } },
    { undo: true },
  );
  await editDeployment('set one environment variable', 'variable', {
    job_variables: { env: { LOG_LEVEL: 'debug' } },
  });
  await editDeployment('clear a description', 'clear', { description: null }, { undo: true });
  const later = { slug: 'nightly', schedule: { cron: `0 ${3 + pass} * * *`, timezone: 'UTC' } };
  await editDeployment('move a schedule', 'schedule', { schedules: [later] });
  await editDeployment(
    'set a version while a colleague sets tags',
    'busy',
    { version: `${pass}.1` },
    { colleague: { tags: ['staging'] } },
  );
  await editDeployment(
    'set parameters while a colleague does too',
    'race',
    { parameters: { region: 'us', batch: 1 } },
    { colleague: { parameters: { region: 'asia', batch: 2 } }, conflict: true },
  );

  const again = await newDeployment('again');
  const redeployed = { name: again.name, flow_id: flow.id, entrypoint: `etl.py:run_v${pass}` };
  await write(
    'deploy again under the same name',
    'create_deployment_deployments__post',
    { body: redeployed },
    {
      read: get(`/deployments/${again.id}`),
      exception: 'overwrite', // The read by name needs the flow's name, which the body lacks.
    },
  );
  const { id: paused } = await newDeployment('pause');
  await write(
    'pause a deployment',
    'pause_deployment_deployments__id__pause_deployment_post',
    { id: paused },
    { read: get(`/deployments/${paused}`), action: 'The request holds no values.' },
  );

  const variable = (word) => ({
    name: `${word}_${pass}`,
    value: { retries: pass, backoff: 'linear' },
    tags: ['ops'],
  });
  const byName = (word) => get(`/variables/name/${word}_${pass}`);
  await write(
    'create a variable',
    'create_variable_variables__post',
    { body: variable('fresh') },
    { read: byName('fresh'), undo: true },
  );
  const draft = await api('POST', '/variables/', variable('draft'));
  await write(
    'rename a variable',
    'update_variable_by_name_variables_name__name__patch',
    { name: draft.name, body: { name: `final_${pass}` } },
    { read: get(`/variables/${draft.id}`), undo: true },
  );
  const unused = await api('POST', '/variables/', variable('unused'));
  await write(
    'delete a variable',
    'delete_variable_variables__id__delete',
    { id: unused.id },
    { read: byName('unused'), undo: true },
  );

  await write(
    "lift a work pool's limit",
    'update_work_pool_work_pools__name__patch',
    { name: pool, body: { concurrency_limit: null } },
    { read: get(`/work_pools/${pool}`), undo: true },
  );
  const queue = { name: 'urgent', description: 'For reruns', concurrency_limit: pass };
  await write(
    'add a queue to a pool',
    'create_work_queue_work_pools__work_pool_name__queues_post',
    { work_pool_name: pool, body: queue },
    { read: get(`/work_pools/${pool}/queues/urgent`) },
  );
  const limit = await api('POST', '/v2/concurrency_limits/', { name: named('database'), limit: 5 });
  await write(
    'raise a concurrency limit',
    'update_concurrency_limit_v2_v2_concurrency_limits__id_or_name__patch',
    { id_or_name: limit.name, body: { limit: 10 + pass } },
    { read: get(`/v2/concurrency_limits/${limit.id}`), undo: true },
  );

  const automation = { name: named('on-failure'), trigger, actions: [{ type: 'cancel-flow-run' }] };
  const { id } = await api('POST', '/automations/', {
    ...automation,
    description: 'Stops a run',
    tags: ['ops'],
  });
  const stricter = { ...automation, trigger: { ...trigger, threshold: 1 } };
  await write(
    "lower an automation's threshold",
    'update_automation_automations__id__put',
    { id, body: stricter },
    {
      read: get(`/automations/${id}`),
      ignore: ['trigger.id'], // The server gives one to each trigger that it stores.
    },
  );

  const type = await api('GET', '/block_types/slug/local-file-system');
  const filter = { block_schemas: { block_type_id: { any_: [type.id] } } };
  const [schema] = await api('POST', '/block_schemas/filter', filter);
  const block = await api('POST', '/block_documents/', {
    name: named('results'),
    block_type_id: type.id,
    block_schema_id: schema.id,
    data: { basepath: '/srv/results' },
  });
  await write(
    "change a block's setting",
    'update_block_document_data_block_documents__id__patch',
    { id: block.id, body: { data: { basepath: `/mnt/${pass}` } } },
    { read: get(`/block_documents/${block.id}`), undo: true },
  );

  const run = await api('POST', '/flow_runs/', {
    flow_id: flow.id,
    name: named('rerun'),
    labels: { team: 'data' },
  });
  await write(
    'label a run',
    'update_flow_run_labels_flow_runs__id__labels_patch',
    { id: run.id, body: { ticket: named('ops') } },
    {
      read: get(`/flow_runs/${run.id}`),
      envelopes: [['labels']],
      ignore: ['estimated_start_time_delta'], // A clock.
    },
  );
  const { id: retired } = await newDeployment('retired');
  await write(
    'delete a deployment',
    'delete_deployment_deployments__id__delete',
    { id: retired },
    { read: get(`/deployments/${retired}`) },
  );
}

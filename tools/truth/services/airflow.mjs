// Apache Airflow's API server: OpenAPI 3.1. Records are addressed by name, and a PATCH takes a mask.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { client } from '../client.mjs';
import { fromConda } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

export const install = () => fromConda('apache-airflow=3.1.8', 'sqlalchemy=2.0', 'fastapi=0.117');

const DAGS = `
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator

for number in (1, 2):
    with DAG(f"orders_{number}", schedule=None, is_paused_upon_creation=False):
        EmptyOperator(task_id="load")
`;

/** For each collection: the key of the list in its reply, and the field that names a record. */
const COLLECTIONS = {
  connections: ['connections', 'connection_id'],
  variables: ['variables', 'key'],
  pools: ['pools', 'name'],
  dags: ['dags', 'dag_id'],
  'dags/~/dagRuns': ['dag_runs', 'dag_run_id'],
};

export async function start(sandbox) {
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}`;
  Object.assign(sandbox.env, {
    AIRFLOW_HOME: sandbox.home,
    AIRFLOW__CORE__LOAD_EXAMPLES: 'False',
    AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS: 'True',
  });
  mkdirSync(join(sandbox.home, 'dags'));
  sandbox.save('dags/orders.py', DAGS);
  sandbox.run('airflow', ['db', 'migrate']);
  sandbox.run('airflow', ['dags', 'reserialize']);
  // No scheduler runs, so nothing but a case moves a record.
  const args = ['api-server', '--host', '127.0.0.1', '--port', `${port}`, '--workers', '1'];
  const open = client(baseUrl);
  const document = await sandbox.serve('airflow', args, () => open('GET', '/openapi.json'));
  const headers = { Authorization: `Bearer ${(await open('GET', '/auth/token')).access_token}` };
  const api = client(baseUrl, headers);

  async function snapshot() {
    const all = {};
    for (const [path, [list, key]] of Object.entries(COLLECTIONS)) {
      const reply = await api('GET', `/api/v2/${path}?limit=100`);
      for (const record of reply[list]) all[`${list} ${record[key]}`] = record;
    }
    return all;
  }
  const openapi = sandbox.save('openapi.json', document);
  return { config: { baseUrl, openapi, auth: { headers } }, api, snapshot };
}

export const defaults = {
  ignore: [
    ...['queued_at', 'start_date', 'end_date', 'duration'], // Clocks.
    'open_slots', // A counter.
    'file_token', // Signed afresh for each reply.
  ],
};

export async function cases({ write, api, pass }) {
  const v2 = (method, path, body) => api(method, `/api/v2${path}`, body);
  const get = (path) => () => v2('GET', path);
  const named = (word) => `${word}_${pass}`;

  const connection = (word) => ({
    ...{ connection_id: named(word), conn_type: 'postgres', description: 'The orders database' },
    ...{ host: `db${pass}.example.com`, port: 5432, login: 'etl', schema: 'orders' },
    extra: '{"sslmode": "require", "connect_timeout": 10}',
  });
  async function editConnection(label, word, fields, { mask, seed, colleague, ...options } = {}) {
    const { connection_id, conn_type } = await v2('POST', '/connections', {
      ...connection(word),
      ...seed,
    });
    const path = `/connections/${connection_id}`;
    const bodyWith = (more) => ({ connection_id, conn_type, ...more });
    const meanwhile = colleague && (() => v2('PATCH', path, bodyWith(colleague)));
    const args = { connection_id, ...(mask && { update_mask: mask }), body: bodyWith(fields) };
    await write(label, 'patch_connection', args, { read: get(path), meanwhile, ...options });
  }
  await write(
    'create a connection',
    'post_connection',
    { body: connection('fresh') },
    { read: get(`/connections/${named('fresh')}`), undo: true },
  );
  await editConnection(
    'move a connection that has a password',
    'host',
    { host: 'replica.example.com' },
    { seed: { password: 'for-this-run-only' }, undo: true },
  );
  await editConnection(
    'send two fields, and mask in only the port',
    'mask',
    { port: 6432, login: 'other' },
    { mask: ['port'], mayRefuse: true },
  );
  await editConnection("clear a connection's schema", 'clear', { schema: null }, { undo: true });
  await editConnection("set one of a connection's extras", 'extra', {
    extra: '{"sslmode":"verify-full"}',
  });
  await editConnection(
    'set a port while a colleague sets the login',
    'busy',
    { port: 6432 },
    { colleague: { login: 'reports' } },
  );
  const { connection_id } = await v2('POST', '/connections', connection('unused'));
  await write(
    'delete a connection',
    'delete_connection',
    { connection_id },
    { read: get(`/connections/${connection_id}`), undo: true },
  );

  const newVariable = (word) =>
    v2('POST', '/variables', { key: named(word), value: 'eu', description: 'Where jobs run' });
  const onVariable = (key, options) => ({ read: get(`/variables/${key}`), ...options });
  const limits = { key: named('limits'), value: { rows: 1000 * pass } };
  await write(
    'create a variable that holds JSON',
    'post_variable',
    { body: limits },
    onVariable(limits.key, { mayRefuse: true }),
  );
  const { key } = await newVariable('region');
  await write(
    "set a variable's value",
    'patch_variable',
    { variable_key: key, body: { key, value: 'us' } },
    onVariable(key, { undo: true }),
  );
  const { key: raced } = await newVariable('race');
  const valued = (value) => ({ key: raced, value, description: 'Where jobs run' });
  await write(
    'set a variable while a colleague does too',
    'patch_variable',
    { variable_key: raced, body: valued('us') },
    onVariable(raced, {
      meanwhile: () => v2('PATCH', `/variables/${raced}`, valued('asia')),
      conflict: true,
    }),
  );
  const { key: imported } = await newVariable('imported');
  const upsert = {
    action: 'create',
    action_on_existence: 'overwrite',
    entities: [{ key: imported, value: 'us' }],
  };
  await write(
    'import a variable over one that exists',
    'bulk_variables',
    { body: { actions: [upsert] } },
    onVariable(imported, { action: 'It acts on many records.' }),
  );
  const { key: obsolete } = await newVariable('obsolete');
  await write(
    'delete a variable',
    'delete_variable',
    { variable_key: obsolete },
    onVariable(obsolete, { undo: true }),
  );

  const pool = (word) => ({
    name: named(word),
    slots: 4,
    description: 'Heavy queries',
    include_deferred: false,
  });
  await write(
    'create a pool',
    'post_pool',
    { body: pool('fresh') },
    { read: get(`/pools/${named('fresh')}`) },
  );
  const { name } = await v2('POST', '/pools', pool('warehouse'));
  const resized = { pool: name, slots: 8 + pass, include_deferred: false };
  await write(
    'resize a pool',
    'patch_pool',
    { pool_name: name, body: resized },
    { read: get(`/pools/${name}`), readsAs: { pool: 'name' }, undo: true },
  );
  await write(
    'resize the default pool, with a mask',
    'patch_pool',
    { pool_name: 'default_pool', update_mask: ['slots'], body: { slots: 32 * pass } },
    { read: get('/pools/default_pool') },
  );
  const { name: idle } = await v2('POST', '/pools', pool('idle'));
  await write('delete a pool', 'delete_pool', { pool_name: idle }, { read: get(`/pools/${idle}`) });

  const dag_id = named('orders');
  const runs = `/dags/${dag_id}/dagRuns`;
  const run = { dag_run_id: named('backfill'), logical_date: null, conf: { day: 'monday' } };
  await write(
    'trigger a run',
    'trigger_dag_run',
    { dag_id, body: run },
    { read: get(`${runs}/${run.dag_run_id}`) },
  );
  const { dag_run_id } = await v2('POST', runs, { dag_run_id: named('stuck'), logical_date: null });
  await write(
    'fail a run, with a note',
    'patch_dag_run',
    { dag_id, dag_run_id, body: { state: 'failed', note: 'The source was down.' } },
    { read: get(`${runs}/${dag_run_id}`) },
  );
  await write(
    'pause a DAG',
    'patch_dag',
    { dag_id, body: { is_paused: true } },
    { read: get(`/dags/${dag_id}`), undo: true },
  );
}

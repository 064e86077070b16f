// Prometheus Alertmanager: Swagger 2.0, from which its server is generated. One POST both creates
// and updates a silence, and a deleted one can still be read.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { client } from '../client.mjs';
import { filesFromDebian, fromDebian } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

export const install = () => fromDebian('prometheus-alertmanager=0.25.0-*', 'bubblewrap');

/** This version doesn't serve its document, but its source holds it as a Go string. */
function readDocument() {
  const source = filesFromDebian('golang-github-prometheus-alertmanager-dev=0.25.0-*');
  const folder = 'usr/share/gocode/src/github.com/prometheus/alertmanager/api/v2/restapi';
  const go = readFileSync(join(source, folder, 'embedded_spec.go'), 'utf8');
  return go.match(/\bSwaggerJSON = json.RawMessage\(\[\]byte\(`(.+?)`\)\)/s)[1];
}

const isExpired = (silence) => silence.status?.state === 'expired';

export async function start(sandbox, programs) {
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}/api/v2`;
  const api = client(baseUrl);
  const settings = { route: { receiver: 'nobody' }, receivers: [{ name: 'nobody' }] };
  const args = [
    // Debian's build looks for its templates only in /usr/share, so it is shown the unpacked one.
    ...['--dev-bind', '/', '/', '--ro-bind', join(programs, 'usr/share'), '/usr/share'],
    'prometheus-alertmanager',
    `--config.file=${sandbox.save('alertmanager.yml', settings)}`,
    ...[
      '--storage.path=data',
      '--cluster.listen-address=',
      `--web.listen-address=127.0.0.1:${port}`,
    ],
  ];
  await sandbox.serve('bwrap', args, () => api('GET', '/status'));

  /** Silences are named by their author, since one that is made again gets a new id. */
  async function snapshot() {
    const all = {};
    for (const silence of await api('GET', '/silences')) {
      if (isExpired(silence)) continue;
      const name = silence.createdBy in all ? silence.id : silence.createdBy;
      all[name] = { ...silence, id: undefined };
    }
    return all;
  }
  return {
    config: { baseUrl, openapi: sandbox.save('openapi.json', readDocument()) },
    api,
    snapshot,
  };
}

export const defaults = {
  ignore: ['updatedAt', 'status'], // A clock, and what follows from a silence's times.
  absent: isExpired,
};

const matcher = (name, value, more) => ({ name, value, isRegex: false, isEqual: true, ...more });
const onDay = (day) => `2040-03-${day}T22:00:00.000Z`;

export async function cases({ write, api, pass }) {
  const silence = (word, more) => ({
    ...{ createdBy: `${word}-${pass}`, comment: 'Database upgrade' },
    ...{ startsAt: onDay(10), endsAt: onDay(11 + pass) },
    matchers: [matcher('service', 'orders'), matcher('env', 'prod')],
    ...more,
  });
  const byId = (id) => () => api('GET', `/silence/${id}`);
  /** The silence that is in force, whichever id it has by now. */
  const byAuthor = (author) => async () =>
    (await api('GET', '/silences')).find((it) => it.createdBy === author && !isExpired(it)) ?? null;
  const seed = async (body) => byId((await api('POST', '/silences', body)).silenceID)();
  const now = () => new Date().toISOString();

  const create = (label, body, options) =>
    write(label, 'postSilences', { body }, { read: byAuthor(body.createdBy), ...options });
  async function edit(label, original, fields, { colleague, ...options } = {}) {
    const { id, startsAt } = await seed(original);
    const bodyWith = (more) => ({ ...original, id, startsAt, ...more });
    const meanwhile = colleague && (() => api('POST', '/silences', bodyWith(colleague)));
    await write(
      label,
      'postSilences',
      { body: bodyWith(fields) },
      { read: byId(id), meanwhile, ...options },
    );
  }
  async function expire(label, original, options) {
    const { id } = await seed(original);
    await write(label, 'deleteSilence', { silenceID: id }, { read: byId(id), ...options });
  }
  const startsNow = { ignore: ['startsAt'] }; // The server moves a past start up to its own clock.

  await create('plan a silence', silence('planned'), { undo: true });
  await create('silence an alert from now on', silence('urgent', { startsAt: now() }), {
    ...startsNow,
    undo: true,
  });
  await create(
    'plan a silence in local time',
    silence('local', { startsAt: '2040-03-10T23:00:00+01:00' }),
  );
  await create(
    'silence all that match a pattern',
    silence('pattern', { matchers: [{ name: 'instance', value: 'db-.*', isRegex: true }] }),
  );
  await edit(
    'extend an active silence',
    silence('extended', { startsAt: now() }),
    { endsAt: onDay(20) },
    { undo: true },
  );
  await edit(
    "reword a silence's comment",
    silence('reworded'),
    { comment: `Upgrade, step ${pass}` },
    { undo: true },
  );
  await edit(
    'postpone a silence',
    silence('postponed'),
    { startsAt: onDay(21), endsAt: onDay(22) },
    { undo: true },
  );
  await edit('hand a silence over', silence('handed'), { createdBy: `night-shift-${pass}` });
  const narrowed = silence('narrowed');
  await edit(
    'narrow a silence',
    narrowed,
    { matchers: [...narrowed.matchers, matcher('zone', 'b')] },
    {
      read: byAuthor(narrowed.createdBy),
      ignore: ['id'], // The server gives a silence a new one when its matchers change.
      undo: true,
    },
  );
  await edit(
    'extend a silence while a colleague does too',
    silence('raced'),
    { endsAt: onDay(20) },
    { colleague: { endsAt: onDay(25) }, conflict: true },
  );
  await edit(
    'extend a silence while a colleague rewords it',
    silence('busy'),
    { endsAt: onDay(20) },
    { colleague: { comment: 'Ask the database team first.' }, mayRefuse: true },
  );
  await expire('call off a planned silence', silence('cancelled'), { undo: true });
  await expire('end an active silence', silence('ended', { startsAt: now() }));
  await write(
    'raise a test alert',
    'postAlerts',
    { body: [{ labels: { alertname: `Test${pass}` } }] },
    { action: 'It acts on many records.' },
  );
}

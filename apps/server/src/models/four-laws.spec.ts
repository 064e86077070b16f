import fc from 'fast-check';
import type { Agent } from '../fixtures/gateway.fixture';
import { withShop } from '../openapi/shop-api.fixture';
import { type Behaviour, behaviours, DOCUMENT, SimulatedApi } from './simulated-api.fixture';

const RUNS = Number(process.env.LAW_RUNS ?? 60);
const SEED = Number(process.env.LAW_SEED ?? 14);
const { api, gateway } = withShop(DOCUMENT, {}, { limits: { requestsPerMinute: 1e6 } });
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc
    .record(fields, { requiredKeys: [], noNullPrototype: true })
    .filter((it) => Object.keys(it).length > 0);
const word = (...words: unknown[]) => fc.constantFrom(...words);
const part = (sku: string, size: string) => ({ sku, size, maker: `${sku} works` });

const records = some({
  title: word('old title'),
  note: word('old note'),
  tier: word('basic', 'gold'),
  look: some({
    colour: word('red'),
    font: word('serif'),
    frame: some({ kind: word('oak'), width: word('thin') }),
  }),
  labels: some({ team: word('web'), zone: word('east') }),
  tags: word(['ripe'], ['ripe', 'local']),
  parts: word([part('aa', 'small')], [part('aa', 'small'), part('bb', 'large')]),
});
const bodies = some({
  title: word('New Title ', null),
  note: word('fresh words', null),
  look: some({ colour: word('blue', null), frame: some({ width: word('wide') }) }),
  labels: some({ team: word('ops', null), stage: word('live') }),
  tags: word(['sweet'], ['ripe', 'sweet']),
  parts: word([{ sku: 'aa', size: 'huge' }], [part('cc', 'tiny')]),
});

/** Each value of a record with its path. A list gives its items, and the server's own fields are left out. */
function valuesOf(value: any, path = ''): string[] {
  if (
    value === null ||
    value === undefined ||
    value === '' ||
    /^(version|stamp|served_by)$/.test(path)
  )
    return [];
  if (typeof value !== 'object') return [`${path}=${value}`];
  const step = (key: string, item: any) =>
    Array.isArray(value)
      ? item?.sku
        ? `${path}.${item.sku}`
        : path
      : path
        ? `${path}.${key}`
        : key;
  return Object.entries(value)
    .flatMap(([key, it]) => valuesOf(it, step(key, it)))
    .sort();
}
const less = (values: string[], others: string[]) => values.filter((it) => !others.includes(it));

function predicted(before: object, { changedFields }: any) {
  const record = structuredClone(before) as any;
  for (const { path, newValue } of changedFields)
    path.slice(0, -1).reduce((it: any, key: string) => (it[key] ??= {}), record)[path.at(-1)] =
      newValue;
  return record;
}

/** A change that starts over, after a 415, waits for the clock. */
async function applied(change: { id: string }) {
  let ended = await gateway.approve(change);
  for (let tries = 0; !ended.outcome && tries < 3; tries++) {
    await gateway.pass(2000);
    ended = await gateway.change(change.id);
  }
  return ended;
}

class Trial {
  readonly sim: SimulatedApi;

  constructor(readonly facts: Behaviour) {
    this.sim = new SimulatedApi(facts);
    api.handle = (method, path, body) =>
      this.sim.answer(method, path.split('/')[2]!, body && JSON.parse(body), api.last.headers);
  }

  /** Makes one write to a new record, and checks laws 1 and 2. */
  async write(
    tool: string,
    record: object | undefined,
    given: object | undefined,
    isRename = false,
  ) {
    const name = `thing${++count}`;
    const before = record && { name, version: 1, ...structuredClone(record) };
    if (before) this.sim.records.set(name, before);
    const body = given && { ...given, ...(isRename && { name: `other${count}` }) };
    const proposed = await agent.propose(`shop_${tool}`, { name, body });
    if (!proposed) return undefined;
    const shown = await gateway.change(proposed.id);
    const world = [...this.sim.records];
    const { status, outcome, id } = await applied(proposed);
    const after = this.sim.records.get(name) ?? this.sim.records.get(`other${count}`);
    const { diff } = shown;
    const isOwn = diff.operation === 'UPDATE' || (diff.operation === 'CREATE' && !before);
    const promised =
      diff.operation === 'DELETE' ? {} : isOwn ? predicted(before ?? { name }, diff) : before;
    const atRisk = (diff.atRisk ?? []).flatMap((it: any) => valuesOf(it.oldValue, it.fieldName));
    const lost = less(
      valuesOf(promised).filter((it) => valuesOf(before).includes(it)),
      [...valuesOf(after), ...atRisk],
    );
    // A reset gives a missing tier its default, which is the server filling it in.
    const filledIn = before && 'tier' in before ? [] : ['tier=basic'];
    if (outcome.verified && isOwn)
      expect(less(valuesOf(after), filledIn)).toEqual(valuesOf(promised));
    return { id, status, outcome, lost, world };
  }

  /** Law 3: every fact that was learned still allows what the API really does. */
  async checkLearned() {
    const { items } = (await gateway.rest('GET', '/models')).body;
    for (const { name, path, possible } of items.flatMap((it: any) => it.facts)) {
      const truth = path ? this.facts[name]?.[path] : this.facts[name];
      // A POST that only acts is learned as one that ignores its fields.
      if (typeof truth !== 'string' || (name === 'readsBack' && this.facts.ifPresent === 'acts'))
        continue;
      expect({ name, path, possible }).toEqual({
        name,
        path,
        possible: expect.arrayContaining([truth]),
      });
    }
  }

  /** Law 4. `world` holds all records as they were before the write. */
  async checkUndo({ id, world }: { id: string; world: [string, object][] }) {
    const { status, body: undo } = await gateway.rest('POST', `/changes/${id}/undo`);
    if (status !== 200) return expect(undo.code).toBe('cannot_undo');
    const { status: ending } = await applied(undo);
    const hasSaid = undo.warnings?.length > 0 || undo.diff.basis === 'assumed';
    // A refusal writes nothing, and teaches the next undo. A soft delete leaves its mark.
    if (hasSaid || ending !== 'Applied') return;
    const all = (entries: Iterable<[string, any]>) =>
      [...entries]
        .filter(([, it]) => !it.deleted)
        .flatMap(([name, it]) => valuesOf(it).map((value) => `${name} ${value}`))
        .sort();
    const filledIn = less(all(this.sim.records), all(world)).filter((it) =>
      it.endsWith('tier=basic'),
    );
    expect(less(all(this.sim.records), filledIn)).toEqual(all(world));
    tally.undone++;
  }
}

const tally = { undone: 0, taught: 0, verified: 0 };

test(
  'whatever mix of the facts an API has, the four laws hold',
  async () => {
    const kinds = fc.constantFrom(
      'update',
      'update',
      'update',
      'update',
      'rename',
      'create',
      'delete',
    );
    const property = fc.asyncProperty(
      behaviours,
      records,
      bodies,
      kinds,
      async (facts, record, body, kind) => {
        await gateway.rest('POST', '/models/forget', { api: 'shop' });
        const trial = new Trial(facts);
        const isCreate = kind === 'create' && facts.method !== 'PATCH';
        const write = () =>
          kind === 'delete'
            ? trial.write('DELETE', record, undefined)
            : trial.write(facts.method, isCreate ? undefined : record, body, kind === 'rename');
        let first = await write();
        // Each refusal shows one thing: that If-Match is refused, or that a version is wanted.
        for (let refusals = 0; first?.status === 'Failed' && refusals < 2; refusals++)
          first = await write();
        await trial.checkLearned();
        if (first?.status !== 'Applied') return;
        // The exception to law 1: the first PATCH that resets fields, whose outcome must say so.
        if (facts.method === 'PATCH' && facts.put === 'replace' && first.lost.length > 0)
          expect(first.outcome.differences).not.toEqual([]);
        else expect(first.lost).toEqual([]);

        const second = await write();
        await trial.checkLearned();
        if (!second) return;
        expect([second.status, second.lost, second.outcome.differences ?? []]).toEqual([
          'Applied',
          [],
          [],
        ]);
        tally.taught += Number(first.outcome.differences?.length > 0);
        tally.verified += Number(second.outcome.verified);
        await trial.checkUndo(second);
      },
    );
    await fc.assert(property, {
      seed: SEED,
      numRuns: RUNS,
      endOnFailure: true,
      includeErrorInReport: true,
    });
    // The laws would also hold for a gateway that verified, learned and undid nothing.
    for (const times of Object.values(tally)) expect(times).toBeGreaterThan(RUNS / 6);
  },
  60_000 + RUNS * 2000,
);

import fc from 'fast-check';
import { gives, object, takes } from '../openapi/shop-api.fixture';

// An API that can play every mix of the facts. It shares no code with the gateway's model.

const text = { type: ['string', 'null'] };
const list = (items: object) => ({ type: 'array', items });
const Thing = object({
  name: { type: 'string' },
  title: text,
  note: text,
  tier: { ...text, default: 'basic' },
  version: { type: 'integer' },
  look: object({ colour: text, font: text, frame: object({ kind: text, width: text }) }),
  labels: { type: 'object', additionalProperties: text },
  tags: list({ type: 'string' }),
  parts: list(object({ sku: { type: 'string' }, size: text, maker: text })),
});
export const METHODS = ['PATCH', 'PUT', 'POST'] as const;

/** It says nothing of what the API does. */
export const DOCUMENT = {
  openapi: '3.1.0',
  paths: {
    '/things/{name}': {
      get: gives(Thing),
      delete: { operationId: 'DELETE' },
      ...Object.fromEntries(
        METHODS.map((it) => [it.toLowerCase(), { operationId: it, ...takes(Thing) }]),
      ),
    },
  },
};

const one = <const Values extends readonly unknown[]>(...values: Values) =>
  fc.constantFrom<Values[number]>(...values);
const merging = one('merged', 'replaced');

export const behaviours = fc
  .record(
    {
      method: one(...METHODS),
      envelope: one('', 'data'),
      ifAbsent: one('creates', 'fails'),
      ifPresent: one('updates', 'updates', 'updates', 'updates', 'another', 'acts'),
      put: one('merge', 'merge', 'replace'),
      objects: fc.record({ look: merging, 'look.frame': merging, labels: merging, parts: merging }),
      lists: fc.record({
        tags: one('replaced', 'appended', 'union'),
        parts: one('replaced', 'appended', 'by sku'),
      }),
      nulls: one('stored', 'removed', 'ignored'),
      readsBack: fc.record({
        title: one('asSent', 'lowercased', 'trimmed', 'ignored'),
        note: one('asSent', 'asSent', 'ignored'),
      }),
      /** A field that differs at each read, and one that each write moves. */
      hasMovingFields: fc.boolean(),
      wantsVersion: one(false, false, false, true),
      ifMatch: one('honoured', 'ignored', 'refused'),
      takesOnlyMergePatch: one(false, false, false, true),
      address: one('stays', 'moves'),
      delete: one('removes', 'marks'),
    },
    { noNullPrototype: true },
  )
  .map(consistent);

export type Behaviour = ReturnType<typeof consistent>;

/** What is inside something that is replaced is replaced too, and a merge patch has one meaning. */
function consistent(given: any) {
  const it = structuredClone(given);
  if (it.method !== 'POST') it.ifPresent = 'updates';
  it.takesOnlyMergePatch &&= it.method === 'PATCH';
  const fill = (facts: object, value: string) =>
    Object.fromEntries(Object.keys(facts).map((path) => [path, value]));
  if (it.takesOnlyMergePatch)
    Object.assign(it, {
      put: 'merge',
      nulls: 'removed',
      objects: fill(it.objects, 'merged'),
      lists: fill(it.lists, 'replaced'),
    });
  if (it.put === 'replace')
    Object.assign(it, {
      nulls: 'stored',
      objects: fill(it.objects, 'replaced'),
      lists: fill(it.lists, 'replaced'),
    });
  if (it.objects.look === 'replaced') it.objects['look.frame'] = 'replaced';
  return it;
}

const isMap = (value: unknown): value is Record<string, any> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export class SimulatedApi {
  readonly records = new Map<string, any>();
  private ticks = 0;

  constructor(readonly facts: Behaviour) {}

  answer(method: string, name: string, body: any, headers: Record<string, unknown>) {
    const { facts, records } = this;
    const old = records.get(name);
    if (method === 'GET')
      return old
        ? { body: this.shown(old), headers: { etag: `"${old.version}"` } }
        : { status: 404 };
    if (headers['if-match'] && facts.ifMatch === 'refused')
      return { status: 400, body: { error: 'If-Match is not supported' } };
    if (
      headers['if-match'] &&
      facts.ifMatch === 'honoured' &&
      headers['if-match'] !== `"${old?.version}"`
    )
      return { status: 412 };
    if (method === 'DELETE') {
      if (facts.delete === 'marks') records.set(name, { ...old, deleted: true });
      else records.delete(name);
      return { status: 204 };
    }
    if (facts.takesOnlyMergePatch && !String(headers['content-type']).includes('merge-patch'))
      return { status: 415 };
    if (!old && (facts.ifAbsent === 'fails' || method === 'PATCH')) return { status: 404 };
    if (old && facts.ifPresent === 'acts') return { status: 204 };
    if (old && facts.ifPresent === 'another')
      return this.store(`${name}-${++this.ticks}`, this.merged({}, body, ''), 201);
    if (old && facts.wantsVersion && body.version !== old.version)
      return { status: 409, body: { error: 'Send the version' } };

    const kept = !old ? {} : facts.put === 'merge' ? old : { tier: 'basic' };
    const record = { ...this.merged(kept, body, ''), version: (old?.version ?? 0) + 1 };
    for (const [field, how] of Object.entries(facts.readsBack))
      if (how === 'ignored' && old && field in body) record[field] = old[field];
    const address = facts.address === 'moves' ? (body.name ?? name) : name;
    records.delete(name);
    return this.store(address, record, old ? 200 : 201);
  }

  private store(name: string, record: object, status: number) {
    const own = this.facts.hasMovingFields && { stamp: `s${++this.ticks}` };
    this.records.set(name, JSON.parse(JSON.stringify({ version: 1, ...record, ...own, name })));
    return { status, body: this.shown(this.records.get(name)) };
  }

  private shown(record: object) {
    const whole = {
      ...record,
      ...(this.facts.hasMovingFields && { served_by: `n${++this.ticks}` }),
    };
    return this.facts.envelope ? { request_id: `r${++this.ticks}`, data: whole } : whole;
  }

  private merged(old: Record<string, any>, given: Record<string, any>, parent: string) {
    const { objects, nulls, readsBack } = this.facts;
    const result = { ...old };
    for (const [name, value] of Object.entries(given)) {
      const path = parent ? `${parent}.${name}` : name;
      if (value === null)
        result[name] = nulls === 'stored' ? null : nulls === 'removed' ? undefined : old[name];
      else if (Array.isArray(value)) result[name] = this.listed(old[name] ?? [], value, path);
      else if (isMap(value))
        result[name] = this.merged(
          objects[path] === 'merged' ? (old[name] ?? {}) : {},
          value,
          path,
        );
      else if (readsBack[path] === 'lowercased') result[name] = value.toLowerCase();
      else result[name] = readsBack[path] === 'trimmed' ? value.trim() : value;
    }
    return result;
  }

  private listed(old: any[], given: any[], path: string) {
    const how = this.facts.lists[path];
    if (how === 'replaced') return given;
    if (how !== 'by sku')
      return [...old, ...given.filter((it) => how === 'appended' || !old.includes(it))];
    const items = new Map(old.map((it) => [it.sku, it]));
    for (const { _destroy, ...item } of given) {
      const base = this.facts.objects[path] === 'merged' ? items.get(item.sku) : undefined;
      if (_destroy) items.delete(item.sku);
      else items.set(item.sku, this.merged(base ?? {}, item, path));
    }
    return [...items.values()];
  }
}

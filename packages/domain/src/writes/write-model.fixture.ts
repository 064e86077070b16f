import type { JsonObject } from '../kernel/json';
import type { DeclaredFields, RecordFacts } from './records/record-schema';
import type { Lesson } from './facts/fact';
import { statementsIn } from './facts/fact-settings';
import { factInWords } from './facts/fact-words';
import type { Aftermath } from './effects/record-finder';
import type { Effect, WriteFacts, WritesFields } from './write-facts';
import { WriteModel } from './write-model';

export const [text, integer] = [{ type: 'string' }, { type: 'integer' }];
export const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
export const list = (items: object) => ({ type: 'array', items });

const size = { type: 'object', properties: { w: {}, h: {} } };
const schema = { type: 'object', properties: { name: text, note: text, size } };

function fieldsOf({ properties = {} }: any): DeclaredFields {
  return new Map(
    Object.entries<any>(properties).map(([name, it]) => [
      name,
      {
        holds: it.properties ? 'record' : it.items?.properties && 'records',
        isReadOnly: it.readOnly === true,
        isScalar: it.type === 'string',
        default: it.default,
        format: it.format,
        inner: fieldsOf(it.items ?? it),
      },
    ]),
  );
}

/** The facts about a record that is written with one schema and read with another. */
export function recordOf(written: any, read = written, paths = {}): RecordFacts {
  const mapped = new Map<string, string>(Object.entries(paths));
  return { schema: written, read: fieldsOf(read), written: fieldsOf(written), paths: mapped };
}

const record = recordOf(schema);
const call = {
  method: 'PATCH',
  operationId: 'editBed',
  bodySchema: schema,
  envelopes: {},
  record,
  configured: [],
  address: { path: '/beds/{id}', arguments: ['id'], parameter: 'id', argument: 'id' },
  parameters: ['force', 'ifMatch'],
  preconditions: ['ifMatch'],
  deletion: { toolName: 'delete_bed', arguments: [{ name: 'id', type: 'string', isId: true }] },
};

export const patch: WritesFields = {
  ...call,
  kind: 'fields',
  isOnRecordPath: true,
  ifPresent: { defined: 'updates' },
  isLikelyReplaced: false,
  answers201: false,
  mediaTypes: ['application/json', 'application/merge-patch+json'],
};
export const EFFECTS = {
  arguments: { kind: 'arguments', recordKeys: ['id'], fieldPaths: { width: 'size.w' } },
  patch,
  mergePatch: { ...patch, mediaTypes: ['application/merge-patch+json'] },
  put: { ...patch, method: 'PUT', isLikelyReplaced: true },
  post: { ...patch, method: 'POST', ifPresent: { assumed: ['updates', 'another', 'acts'] } },
  jsonPatch: { ...call, kind: 'json-patch', bodySchema: {} },
  delete: { ...call, kind: 'delete', method: 'DELETE' },
} satisfies Record<string, Effect>;
export const create: WritesFields = {
  ...patch,
  method: 'POST',
  ifPresent: {},
  answers201: true,
  address: { path: '/beds', arguments: [], parameter: 'bedId', lookUps: ['bedId'] },
};

export const BED = { name: 'North', note: 'dry', size: { w: 1, h: 2 } };
export const TOOLS = { own: 'edit_bed', deletes: [{ name: 'delete_bed', required: ['id'] }] };

export function modelOf(effect: Effect, more: Partial<WriteFacts> = {}) {
  const facts = { operation: 'UPDATE', entityType: 'Bed', hasRead: true, effect, ...more } as const;
  return new WriteModel(facts, { entityId: () => '7' });
}

export function planOf(model: WriteModel, args: JsonObject, live: JsonObject | null = BED) {
  return { args, diff: model.predict(args, live).diff };
}

/** An operation with one schema for its body and its record, and these settings in the config. */
export function on(effect: WritesFields, schema: any, settings: JsonObject = {}): WritesFields {
  return {
    ...effect,
    record: recordOf(schema),
    bodySchema: schema,
    configured: statementsIn(settings),
  };
}

/** Previews a call on the record in `reply`. `then` plays what the API makes of it. */
export function trial(
  model: WriteModel,
  reply: any,
  body: any,
  more: JsonObject = {},
  evidence = {},
) {
  const args = { id: '7', ...more, ...(body && { body }) };
  const read = (it: any) => (it ? model.finder!.recordIn(it, args).record! : null);
  const before = read(reply);
  const plan = { args, diff: model.predict(args, before, evidence).diff };
  const diff = plan.diff.toJSON();
  return {
    plan,
    diff,
    changed: diff.changedFields.map((it) => [
      it.fieldName,
      it.oldValueUnknown ? '?' : it.oldValue,
      it.newValue,
    ]),
    atRisk: diff.atRisk?.map((it) => it.fieldName) ?? [],
    sent: model.buildRequest(plan, before).body,
    after(now: any, found: Partial<Aftermath> & { result?: any } = {}) {
      const aftermath = { ...found, live: read(now) };
      const lessons: Lesson[] = model.learn(plan, before, aftermath);
      const readBack = model.verify(plan, before, aftermath);
      return {
        ...readBack,
        lessons,
        taught: lessons.map(factInWords),
        differing: readBack.differences?.map((it) => it.fieldName),
        model: model.knowing(lessons),
        undo: (context = {}) =>
          model.knowing(lessons).invert(plan, { ...readBack, ...found }, { ...TOOLS, ...context }),
      };
    },
  };
}

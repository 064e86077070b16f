import type { Agent } from '../fixtures/gateway.fixture';
import { gives, integer, object, string, takes, withShop } from './shop-api.fixture';

export const list = (items: object) => ({ type: 'array', items });
export const readOnly = { ...string, readOnly: true };
export const writeOnly = { ...string, writeOnly: true };
export const named = (more: object, rest = {}) => object({ name: string, ...more }, rest);
export const changed = ({ diff }: any) =>
  diff.changedFields.map((it: any) => [
    it.fieldName,
    it.oldValueUnknown ? '?' : it.oldValue,
    it.newValue,
  ]);

export const withId = object({ id: integer });
const labels = { type: 'object', additionalProperties: string };
const Line = object({ id: readOnly, sku: string, total: readOnly });
const sink = (type: string, to: object) => named({ type: { enum: [type] }, to });

/** The schema that is read, and the one that is written if that differs. */
type Kinds = Record<string, [object | undefined, object?]>;

const COMMON_KINDS: Kinds = {
  refs: [
    named({ owner: object({ id: string, login: string }), shelf: object({ url: string }) }),
    named({ owner: { ...string, format: 'uuid' }, shelf: { ...string, format: 'uri' } }),
  ],
  ids: [
    named({ tags: list(withId), categories: list(withId) }),
    named({ tag_ids: list(integer), categoryIds: list(integer) }),
  ],
  taxed: [named({ tax: integer }), named({ tax: integer, tax_id: string })],
  locked: [
    named({ desk: object({ floor: integer }) }),
    named({ desk: object({ floor: integer, code: string }) }),
  ],
  open: [named({ id: readOnly, state: readOnly, meta: { type: 'object' }, labels })],
  orders: [named({ lines: list(Line), gift: Line })],
  sinks: [
    {
      oneOf: [
        sink('file', string),
        sink('queue', object({ topic: string, tries: integer }, { required: ['topic'] })),
        sink('http', object({ url: string, tries: integer }, { required: ['url'] })),
      ],
    },
  ],
  notes: [named({ note: string, notes: string })],
  blind: [undefined, named({ email: string })],
};

/** Starts a gateway with tools such as `put_open`, for the common kinds of record and these. */
export function withKinds(kinds: Kinds, { paths = {}, schemas = {}, operations = {} } = {}) {
  const routes = Object.entries({ ...COMMON_KINDS, ...kinds }).map(
    ([kind, [read, written = read]]) => [
      `/${kind}/{id}`,
      {
        parameters: [{ name: 'fields', in: 'query', schema: string }],
        get: read ? gives(read) : {},
        ...Object.fromEntries(
          ['put', 'patch', 'post'].map((verb) => [
            verb,
            { operationId: `${verb}_${kind}`, ...takes(written!), responses: { 201: {} } },
          ]),
        ),
        delete: { operationId: `delete_${kind}` },
      },
    ],
  );
  const { api, gateway } = withShop(
    {
      openapi: '3.1.0',
      paths: { ...Object.fromEntries(routes), ...paths },
      components: { schemas },
    },
    { operations },
  );
  let agent: Agent;
  let count = 0;
  beforeAll(async () => void (agent = await gateway.agent()));

  /** Stores a record for a tool, and gives the tool's name and arguments. */
  function on(tool: string, record: object, body?: object, more = {}) {
    const id = String(++count);
    api.records.set(`/${tool.split('_')[1]}/${id}`, record);
    return [`shop_${tool}`, { id, body, ...more }] as const;
  }
  return {
    api,
    gateway,
    agent: () => agent,
    propose: async (...given: Parameters<typeof on>) =>
      gateway.change((await agent.propose(...on(...given))).id),
    refusal: async (...given: Parameters<typeof on>) =>
      (await agent.call(...on(...given))).content[0].text,
    async sent(change: any) {
      expect((await gateway.approve(change)).status).toBe('Applied');
      return JSON.parse(api.lastWrite.body);
    },
  };
}

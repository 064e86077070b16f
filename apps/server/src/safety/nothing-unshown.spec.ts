import { type Agent, eventually, TestGateway } from '../fixtures/gateway.fixture';
import { changed, list, named, writeOnly } from '../openapi/kinds.fixture';
import { gives, integer, object, string, takes, withShop } from '../openapi/shop-api.fixture';

const Folder = object({ name: string, type: string });
const Entry = object({ a: string, b: string, c: string });
const Note = named({
  id: integer,
  comments: integer,
  notes: string,
  hooks: list(object({ url: string, key: writeOnly })),
  settings: object({ colour: string, size: integer }),
});
const post = (operationId: string, schema: object) => ({
  post: { operationId, ...takes(schema), ...gives(schema, 201) },
});
const remove = (operationId: string, more = {}) => ({ delete: { operationId, ...more } });
const paths = {
  '/folders/{path}': {
    get: gives(Folder),
    ...post('makeChild', Folder),
    ...remove('deleteFolder'),
  },
  '/kv/{name}': {
    get: { operationId: 'getEntry', ...gives(Entry) },
    ...post('setEntry', Entry),
    ...remove('deleteEntry'),
  },
  '/kv/{name}/': { get: gives(list(string)) },
  '/repos/{name}': {
    get: gives(named({ notes: string, owner: object({ bio: string }) })),
    patch: { operationId: 'editRepo', ...takes(named({ notes: string, owner: string })) },
  },
  '/paired/{name}': {
    get: { operationId: 'getPaired', ...gives(Entry) },
    ...post('paired', Entry),
  },
  '/whole/{name}': { get: { operationId: 'getWhole', ...gives(Entry) }, ...post('whole', Entry) },
  '/notes': { ...post('addNote', Note), get: gives(list(Note)), ...remove('deleteNotes') },
  '/notes/{id}': {
    get: gives(Note),
    patch: { operationId: 'patchNote', ...takes(Note) },
    put: { operationId: 'putNote', ...takes(Note) },
    ...remove('deleteNote'),
  },
  '/roles': post('addRole', named({ notes: string })),
  '/roles/{name}': { get: gives(named({ notes: string })), ...remove('deleteRole') },
  '/docs/{id}': {
    get: gives(Note),
    patch: { operationId: 'instruct', ...takes({ type: 'array' }, 'application/json-patch+json') },
    ...remove('deleteDoc', takes(object({ reason: string }))),
  },
  '/jobs/{id}': remove('endJob'),
  '/chat.delete': { post: { operationId: 'chat_delete', ...takes(object({ ts: string })) } },
  '/actions': { post: { operationId: 'act', ...takes(object({ n: integer })) } },
};
const document = { openapi: '3.1.0', paths };
const only = (name: string) =>
  `diff.operation == "UPDATE" && diff.changedFields.all(f, f.fieldName == "${name}")`;
const policies = [
  { name: 'notes-only', when: only('notes'), then: 'approve' },
  { name: 'colour-only', when: only('settings.colour'), then: 'approve' },
  { name: 'a-only', when: only('a'), then: 'approve' },
  { name: 'undo-notes', when: 'tool == "shop_deleteNote"', then: 'approve' },
  {
    name: 'deletes',
    when: 'diff.operation == "DELETE" && tool != "shop_deleteEntry"',
    then: { approvals: 2 },
  },
];
const operations = {
  paired: { read: 'getPaired' },
  whole: { read: 'getWhole', put: 'replace' },
  patchNote: { put: 'merge' },
};
const { api, gateway } = withShop(document, { operations }, { policies });
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));

const propose = async (tool: string, args: object) =>
  gateway.change((await agent.propose(`shop_${tool}`, args)).id);
const undo = async ({ id }: any) => (await gateway.rest('POST', `/changes/${id}/undo`)).body;
/** Plays an API whose POST replaces the record at its path. */
const replaceOnPost = () => {
  api.handle = (method, path, body) => {
    if (method !== 'POST') return undefined;
    api.records.set(path, JSON.parse(body));
    return { status: 201, text: body };
  };
};

describe('a POST to the path of a record', () => {
  test('that makes a child has no undo, so the parent is never deleted', async () => {
    api.records.set('/folders/docs', { name: 'docs', type: 'directory' });
    api.handle = (method) =>
      method === 'POST'
        ? { status: 201, body: { name: 'Untitled', type: 'directory' } }
        : undefined;
    const change = await gateway.approve(
      await propose('makeChild', { path: 'docs', body: { type: 'directory' } }),
    );
    expect(change.status).toBe('Applied');
    expect(await undo(change)).toMatchObject({
      code: 'cannot_undo',
      detail: expect.stringContaining('added a child'),
    });
  });

  test('that exists shows that record, and what could be lost, to a person', async () => {
    api.records.set('/kv/taken', { a: '1', b: '2', extra: '3' });
    const change = await propose('setEntry', { name: 'taken', body: { a: 'new' } });
    expect(change).toMatchObject({
      status: 'PendingApproval',
      diff: { operation: 'UPDATE', beforeData: { a: '1', b: '2', extra: '3' } },
    });
    expect(change.warnings.join()).toContain('these fields are lost: b, extra.');
  });

  test('is Stale if the record has gained a field that could be lost', async () => {
    api.records.set('/kv/grown', { a: '1', b: '2' });
    const change = await propose('setEntry', { name: 'grown', body: { a: 'new' } });
    api.records.get('/kv/grown').c = '3';
    expect((await gateway.approve(change)).status).toBe('Stale');
  });

  test("that doesn't exist is a create, which is undone by its delete", async () => {
    replaceOnPost();
    const change = await gateway.approve(
      await propose('setEntry', { name: 'free', body: { a: '1' } }),
    );
    expect(change).toMatchObject({ diff: { operation: 'CREATE' }, outcome: { verified: true } });
    await gateway.approve(await undo(change));
    expect(api.lastWrite).toMatchObject({ method: 'DELETE', url: '/kv/free' });
  });

  test('that is known to update is filled in, and is not verified if it loses an undeclared field', async () => {
    replaceOnPost();
    api.records.set('/paired/x', { a: '1', b: '2', undeclared: '3' });
    const change = await propose('paired', { name: 'x', body: { a: 'new' } });
    expect(change.diff.atRisk).toMatchObject([{ fieldName: 'undeclared' }]);
    expect((await gateway.approve(change)).outcome).toMatchObject({
      verified: false,
      differences: [{ fieldName: 'undeclared', oldValue: '3' }],
    });
    expect(api.records.get('/paired/x')).toEqual({ a: 'new', b: '2' });
  });

  test('is filled in from the read under `put: replace`', async () => {
    replaceOnPost();
    api.records.set('/whole/x', { a: '1', b: '2' });
    const { status, outcome } = await propose('whole', { name: 'x', body: { a: 'new' } });
    expect([status, outcome.verified]).toEqual(['Applied', true]);
    expect(api.records.get('/whole/x')).toEqual({ a: 'new', b: '2' });
  });
});

test('`put: replace` where it can do nothing stops the start', async () => {
  const shop = {
    baseUrl: api.url,
    openapi: `${api.url}/openapi.json`,
    operations: { act: { put: 'replace' } },
  };
  const other = new TestGateway({ config: { apis: { shop } } as any });
  await expect(other.start().then(() => other.running.close())).rejects.toThrow(
    /operations\.act .*`put: replace` needs/,
  );
  await other.database.remove();
});

test('a create whose body names a record that exists says so, and is not undone by deleting it', async () => {
  api.records.set('/roles/admin', { name: 'admin', notes: 'old' });
  const change = await propose('addRole', { body: { name: 'admin' } });
  expect(change.warnings.join()).toContain('exists already');
  expect((await undo(await gateway.approve(change))).detail).toContain('a record that existed');
  expect((await propose('addRole', { body: { name: 'guest' } })).warnings).toBeUndefined();
});

describe('the undo of a create', () => {
  const create = async (name: string) =>
    gateway.approve(await propose('addNote', { body: { name } }));

  test('names the edits that were made since, and waits for a person', async () => {
    const change = await create('edited');
    api.records.set('/notes/77', { id: 77, name: 'renamed', notes: 'a day of work' });
    const pending = await undo(change);
    expect(pending.status).toBe('PendingApproval');
    expect(pending.warnings.join()).toContain('name, notes');
  });

  test('names a count that has risen, since what it counts would go too', async () => {
    api.handle = (method) =>
      method === 'POST' ? { status: 201, body: { id: 5, name: 'a', comments: 0 } } : undefined;
    api.records.set('/notes/5', { id: 5, name: 'a', comments: 0 });
    const change = await create('a');
    api.records.get('/notes/5').comments = 1;
    expect((await undo(change)).warnings.join()).toContain('altered comments');
  });

  test("doesn't exist if the API answered 200 where it says 201 for a new record", async () => {
    api.handle = () => ({ body: { id: 6, name: 'found' } });
    expect((await undo(await create('found'))).detail).toContain('may have existed before');
  });

  test('is left to the rules if there were none', async () => {
    expect((await undo(await create('untouched'))).review.automatic).toBe(true);
    await gateway.pass();
  });
});

test("the undo of a rename isn't sent to the old address, which may be another record's", async () => {
  api.records.set('/repos/a', { name: 'a', notes: 'old' });
  const change = await gateway.approve(
    await propose('editRepo', { name: 'a', body: { name: 'b', notes: 'new' } }),
  );
  api.records.set('/repos/a', { name: 'a', notes: 'of another repo' });
  expect((await undo(change)).detail).toContain("part of the record's address");
});

test('a field that is read in another form than it is written is watched all the same', async () => {
  api.records.set('/repos/form', { name: 'form', owner: { bio: 'first' } });
  const change = await propose('editRepo', { name: 'form', body: { owner: 'ann' } });
  expect(changed(change)).toEqual([['owner', '?', 'ann']]);
  api.records.get('/repos/form').owner = { bio: 'second' };
  expect((await gateway.approve(change)).status).toBe('Stale');
});

test('changes that spell one id differently take turns, so no update is lost', async () => {
  const uuid = '3f2504e0-4f89-41d3-9a0c-0305e82c00ab';
  let record = { name: 'old', settings: { size: 1 } };
  api.handle = (method, _, body) => ({
    body: (record = method === 'PUT' ? JSON.parse(body) : record),
  });
  const changes = [
    await propose('putNote', { id: uuid.toUpperCase(), body: { name: 'new' } }),
    await propose('putNote', { id: uuid, body: { settings: { size: 2 } } }),
  ];
  api.delayMs = 150;
  await Promise.all(changes.map(({ id }) => gateway.rest('POST', `/changes/${id}/approve`)));
  for (const { id } of changes)
    await eventually(async () => expect((await gateway.change(id)).status).toBe('Applied'));
  api.delayMs = 0;
  expect(record).toEqual({ name: 'new', settings: { size: 2 } });
});

describe('a rule', () => {
  test.each([
    ['with no GET on its path', 'endJob', { id: '1' }],
    ['of a collection', 'deleteNotes', {}],
    ['by POST', 'chat_delete', { body: { ts: '1' } }],
  ])('on deletes matches a delete %s, whose request is shown', async (_, tool, args) => {
    const change = await propose(tool, args);
    expect(change).toMatchObject({
      diff: { operation: 'DELETE' },
      review: { rule: 'deletes', needed: 2 },
    });
    const names = changed(change).map(([name]) => name);
    expect(names).toEqual(['method', 'path', ...('body' in args ? ['body'] : [])]);
  });

  test('on deletes matches a delete with an optional body, which is shown beside the record', async () => {
    api.records.set('/docs/1', { name: 'Plan' });
    expect(await propose('deleteDoc', { id: '1', body: { reason: 'old' } })).toMatchObject({
      diff: { operation: 'DELETE', entityKey: 'Plan, with {"body":{"reason":"old"}}' },
      review: { rule: 'deletes', needed: 2 },
    });
  });

  test('approves part of a nested object only if the rest can be sent along', async () => {
    const args = { id: '1', body: { settings: { colour: 'blue' } } };
    api.records.set('/notes/1', { name: 'a', settings: { colour: 'red', size: 3, api_key: 'k' } });
    const change = await propose('patchNote', args);
    expect(change.status).toBe('PendingApproval');
    expect(change.warnings.join()).toContain('these fields are lost: settings.api_key.');

    api.records.set('/notes/2', { name: 'a', settings: { colour: 'red', size: 3 } });
    expect((await propose('patchNote', { ...args, id: '2' })).review.automatic).toBe(true);
    expect(api.records.get('/notes/2').settings).toEqual({ colour: 'blue', size: 3 });
  });

  test("doesn't approve a PATCH that is only assumed to keep the other fields", async () => {
    api.records.set('/repos/r', { name: 'r', notes: 'old' });
    const change = await propose('editRepo', { name: 'r', body: { notes: 'new' } });
    expect(change).toMatchObject({ status: 'PendingApproval', review: { rule: 'notes-only' } });
    expect(change.review.notes.join()).toContain('set `put: merge` on the operation editRepo');
    expect(change.warnings).toBeUndefined();
    expect((await gateway.approve(change)).status).toBe('Applied');
  });

  test("doesn't approve a list that is sent back without the fields that no read shows", async () => {
    const hooks = [{ url: 'https://example.com' }];
    api.records.set('/notes/4', { notes: 'old', hooks });
    const change = await propose('patchNote', { id: '4', body: { notes: 'new', hooks } });
    expect(change.status).toBe('PendingApproval');
    expect(change.warnings.join()).toContain('hooks.key');
  });

  test.each([
    [
      [
        { op: 'add', path: '/hidden', value: 1 },
        { op: 'remove', path: '/hidden' },
      ],
      ['hidden', '?', undefined],
    ],
    [[{ op: 'move', from: '/name', path: '/name' }], ['name', 'a', 'a']],
    [
      [{ op: 'replace', path: '/settings', value: { size: 3 } }],
      ['settings', { size: 3 }, { size: 3 }],
    ],
    [
      [
        { op: 'add', path: '/tags/0', value: 'x' },
        { op: 'remove', path: '/tags/0' },
      ],
      ['tags', [], []],
    ],
  ])('sees every path that the JSON Patch %j touches', async (more, field) => {
    api.records.set('/docs/2', { name: 'a', notes: 'old', settings: { size: 3 }, tags: [] });
    const change = await propose('instruct', {
      id: '2',
      body: [{ op: 'replace', path: '/notes', value: 'new' }, ...more],
    });
    expect(change.status).toBe('PendingApproval');
    expect(changed(change)).toEqual(expect.arrayContaining([['notes', 'old', 'new'], field]));
  });
});

describe('an answer of 200', () => {
  let n = 0;
  const answered = async (text: string) => {
    api.handle = () => ({ text });
    return gateway.approve(await propose('act', { body: { n: ++n } }));
  };

  test.each([
    { success: false, error: 'quota' },
    { ok: false, error: 'missing_scope', needed: 'chat:write' },
    { ok: false },
    { status: 'error', message: 'No.' },
    { errors: [{ message: 'No.' }], data: null },
  ])('that says %j is Failed, with that reason', async (body) => {
    const { status, outcome } = await answered(JSON.stringify(body));
    expect([status, outcome.result]).toEqual(['Failed', body]);
    expect(outcome.summary).toContain('the answer says that the call failed');
  });

  test.each([
    { id: 7, success: false, error: 'The tests failed.' },
    { build: 'nightly', success: false },
    { ok: true, errors: ['One row was skipped.'] },
    { error: null },
  ])('that is the record %j is Applied', async (body) => {
    expect((await answered(JSON.stringify(body))).status).toBe('Applied');
  });

  test('is Applied if it is the record that was written, whose own fields say `success: false`', async () => {
    let record = { name: 'a', success: false, error: 'timeout' };
    api.handle = (_, __, body) => ({ body: (record = { ...record, ...JSON.parse(body || '{}') }) });
    const change = await gateway.approve(
      await propose('patchNote', { id: '3', body: { name: 'b' } }),
    );
    expect(change).toMatchObject({ status: 'Applied', outcome: { verified: true } });
  });

  test.each([2000, 200_000])('that is nested %i deep is Applied', async (depth) => {
    const { status, outcome } = await answered(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);
    expect([status, outcome.result]).toEqual([
      'Applied',
      expect.stringContaining('nested more than'),
    ]);
  });
});

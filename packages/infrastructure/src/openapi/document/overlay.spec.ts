import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveSettings } from '../../config/resolve-settings';
import { importApi } from '../catalog';
import { Overlay } from './overlay';

const DOCUMENT = { info: { title: 'a' }, list: [1, 2, 3] };
const overlay = (...actions) => ({ overlay: '1.1.0', actions });
const applied = (action) => new Overlay('fix.yaml', overlay(action)).applyTo(DOCUMENT);

test.each([
  [
    { target: '$', update: { info: { v: 1 }, list: [4] } },
    { info: { title: 'a', v: 1 }, list: [1, 2, 3, 4] },
  ],
  [{ target: '$.list', update: { a: 1 } }, { list: [1, 2, 3, { a: 1 }] }],
  [{ target: '$.info.title', update: 'b' }, { info: { title: 'b' } }],
  [{ target: '$.list[?@ < 3]', remove: true }, { list: [3] }],
  [{ target: '$.list[0,0]', remove: true }, { list: [2, 3] }],
  [{ target: '$.list', copy: '$.info.title' }, { list: [1, 2, 3, 'a'] }],
])('%j gives %j', (action, changed) => {
  expect(applied(action)).toEqual({ ...DOCUMENT, ...changed });
});

test.each([
  [{ target: '$[', remove: true }, 'the target of action 1 is not JSONPath'],
  [{ target: '$' }, 'none of update, copy and remove'],
  [{ target: '$.info', update: 1 }, 'action 1 of fix.yaml failed, since only a mapping'],
])('%j is refused', (action, fault) => expect(() => applied(action)).toThrow(fault));

test("a config's overlays correct the tools, and a target that matches nothing is named", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'overlay-'));
  const paths = { '/a': { get: { operationId: 'old' } }, '/b': { get: {} } };
  const fix = overlay(
    { target: "$.paths['/a'].get", update: { operationId: 'new' } },
    { target: "$.paths['/b']", remove: true },
    { target: '$.nothing', remove: true },
  );
  writeFileSync(join(folder, 'api.json'), JSON.stringify({ openapi: '3.0.3', paths }));
  writeFileSync(join(folder, 'fix.json'), JSON.stringify(fix));
  const shop = { baseUrl: 'http://127.0.0.1', openapi: 'api.json', overlays: ['fix.json'] };
  const { tools, warnings } = await importApi('shop', resolveSettings({ apis: { shop } }), folder);
  rmSync(folder, { recursive: true });
  expect(tools.map(({ name }) => name)).toEqual(['shop_new']);
  expect(warnings).toEqual(['shop: the target of action 3 of fix.json matches nothing.']);
});

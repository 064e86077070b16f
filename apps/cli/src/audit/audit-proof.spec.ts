import { ADMIN_TOKEN, withBilling } from '@countersign/server/fixtures';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyProof } from './audit-proof';

const { gateway } = withBilling();
const folder = mkdtempSync(join(tmpdir(), 'countersign-proof-'));
let lines: string[];

function check(text: string) {
  writeFileSync(join(folder, 'audit.jsonl'), text);
  return verifyProof(join(folder, 'audit.jsonl'));
}

beforeAll(async () => {
  for (let n = 0; n < 5; n++) await gateway.agent();
  const { body } = await gateway.rest('GET', '/audit?limit=3');
  const since = body.items[2].occurredAt;
  const response = await fetch(`${gateway.url}/api/v1/audit/proof?since=${since}`, {
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
  });
  lines = (await response.text()).trimEnd().split('\n');
});
afterAll(() => rmSync(folder, { recursive: true }));

test("an exported period verifies however it was saved, and ends at the gateway's head", async () => {
  const { head } = (await gateway.rest('GET', '/audit/verify')).body;
  const saved = `\ufeff${lines.join('\r\n')}\r\n\r\n`;
  expect(await check(saved)).toMatchObject({ intact: true, entries: 3, head, pruned: 0 });
});

test('an altered or missing entry is found, and another kind of file is named', async () => {
  const altered = lines.join('\n').replace('key.created', 'key.revoked');
  expect((await check(altered)).problem).toMatchObject({ kind: 'altered' });
  expect((await check([lines[0], lines[2]].join('\n'))).problem).toMatchObject({ kind: 'removed' });
  await expect(check('seq,type')).rejects.toThrow('Line 1 of');
  await expect(check('')).rejects.toThrow('has no entries');
});

test('entries name the keys that they are about', async () => {
  const { body } = await gateway.rest('GET', '/audit?limit=1');
  expect(body.items[0].subjectName).toBe(body.items[0].data.name);
  expect(body.items[0].subjectName).toEqual(expect.any(String));
});

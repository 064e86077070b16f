import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pagesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

test('the committed reference is what `npm run docs` writes from the code', () => {
  const folder = mkdtempSync(join(tmpdir(), 'reference-'));
  execFileSync(process.execPath, [join(__dirname, 'reference.mjs'), '--folder', folder], {
    env: {},
  });
  const written = pagesIn(folder);
  rmSync(folder, { recursive: true });
  expect(pagesIn(join(__dirname, '../../docs/reference'))).toEqual(written);
});

import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NAMES = ['rest.md', 'commands.md', 'configuration.md'];

test('the committed reference agrees with the code, and a page that differs is named', () => {
  const folder = mkdtempSync(join(tmpdir(), 'reference-'));
  cpSync(join(__dirname, '../../docs/reference'), folder, { recursive: true });
  const check = () => {
    const args = [join(__dirname, 'reference.mjs'), '--check', '--folder', folder];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: {} });
    return [status, stderr.match(/^\S+(?= is out of date)/gm) ?? stderr];
  };
  expect(check()).toEqual([0, '']);
  for (const name of NAMES) appendFileSync(join(folder, name), 'An edit by hand.\n');
  expect(check()).toEqual([1, NAMES]);
  rmSync(folder, { recursive: true });
}, 120_000);

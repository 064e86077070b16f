import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

test("Compose gives the gateway the APIs' tokens from .env", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'countersign-compose-'));
  copyFileSync(join(__dirname, '../../compose.yaml'), join(cwd, 'compose.yaml'));
  const names = [
    'POSTGRES_PASSWORD',
    'COUNTERSIGN_SECRET',
    'COUNTERSIGN_ADMIN_TOKEN',
    'SHOP_TOKEN',
  ];
  writeFileSync(join(cwd, '.env'), names.map((name) => `${name}=${name.toLowerCase()}\n`).join(''));
  const compose = join(process.env.TEST_PROGRAMS!, 'compose/bin/docker-compose');
  const resolved = execFileSync(compose, ['config', '--format', 'json'], {
    cwd,
    env: { HOME: cwd },
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  const { countersign, postgres } = JSON.parse(resolved).services;
  expect(countersign.environment).toMatchObject({
    SHOP_TOKEN: 'shop_token',
    PGPASSWORD: 'postgres_password',
  });
  expect(postgres.environment).not.toHaveProperty('SHOP_TOKEN');
});

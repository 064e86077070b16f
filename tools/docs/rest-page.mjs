// The reference of the REST API, from the document that a running gateway serves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { code, prose, table } from './markdown.mjs';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

async function servedDocument() {
  const folder = mkdtempSync(join(tmpdir(), 'countersign-docs-'));
  const args = [CLI, 'demo', '--json', '--port', '0', '--data-dir', folder];
  const demo = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(demo, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(demo.stdout), 'line'), exit]);
    return await (await fetch(`${JSON.parse(line).url}/api/v1/openapi.json`)).json();
  } finally {
    demo.kill();
    await exit;
    rmSync(folder, { recursive: true });
  }
}

function inputsOf({ parameters = [], requestBody }, { components }) {
  const given = Object.values(requestBody?.content ?? {})[0]?.schema ?? {};
  const body = components.schemas[given.$ref?.split('/').at(-1)] ?? given;
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const listed = (place, names) => names.length > 0 && `${place}: ${names.map(code).join(', ')}.`;
  return [
    listed(
      'Query',
      query.map(({ name }) => name),
    ),
    listed('Body', Object.keys(body.properties ?? {})),
  ].filter(Boolean);
}

export async function restPage() {
  const document = await servedDocument();
  const sections = new Map();
  for (const [fullPath, methods] of Object.entries(document.paths).sort()) {
    const path = fullPath.replace('/api/v1', '');
    const title = `/${path.split('/')[1]}`;
    const rows = Object.entries(methods).map(([method, operation]) => [
      code(`${method.toUpperCase()} ${path}`),
      prose(operation.summary),
      inputsOf(operation, document).join(' '),
    ]);
    sections.set(title, [...(sections.get(title) ?? []), ...rows]);
  }
  return [
    '# Reference: REST API',
    "Every route under `/api/v1`. The gateway serves each field's type and meaning at `/api/v1/openapi.json`. [Commands and REST](../commands.md) explains tokens, lists and errors.",
    '```sh\ncurl --fail "$COUNTERSIGN_URL/api/v1/changes?limit=1" -H "Authorization: Bearer $COUNTERSIGN_TOKEN"\n```',
    ...[...sections].flatMap(([title, rows]) => [
      `## ${code(title)}`,
      table(['Route', 'What it does', 'What it takes'], rows),
    ]),
  ];
}

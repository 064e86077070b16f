// Reads with an OAuth token, against reads with a key. `--against DIST` adds another build's.
import autocannon from 'autocannon';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from './figures.mjs';
import { oauthToken } from './oauth-token.mjs';
import { callOf, script, send } from './script.mjs';
import { toolNames } from './tool-set.cjs';

const ROUNDS = 25;
const CALLS = 8000;
const CALL = callOf(toolNames(1)[0], { text: 'hello' });
const { values } = parseArgs({ options: { against: { type: 'string' } } });

async function rate({ url, headers, expectBody }, amount) {
  const started = performance.now();
  const { mismatches, errors } = await autocannon({
    ...{ url, expectBody, amount, method: 'POST', connections: 10, sampleInt: 10 },
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(CALL),
  });
  if (mismatches + errors > 0) throw new Error(`${mismatches + errors} calls failed.`);
  return (amount / (performance.now() - started)) * 1000;
}

await script(async (start) => {
  const rows = [];
  async function add(name, { url, headers }) {
    const { text } = await send(url, headers, CALL);
    if (JSON.parse(text).result?.structuredContent?.text !== 'hello') throw new Error(text);
    rows.push({ name, url, headers, expectBody: text, rates: [] });
  }
  if (values.against)
    await add(
      'A key, in the other build',
      await start('countersign', { tools: 1, dist: resolve(values.against) }),
    );
  await add('A key', await start('countersign', { tools: 1 }));
  const gateway = await start('countersign', { tools: 1, oauth: true });
  const headers = { authorization: `Bearer ${await oauthToken(gateway)}` };
  await add('An OAuth token', { url: gateway.url, headers });

  for (const row of rows) await rate(row, 5 * CALLS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const row of round % 2 ? rows.toReversed() : rows) {
      await rate(row, CALLS / 2);
      row.rates.push(await rate(row, CALLS));
    }
  }
  const lines = rows.map(({ name, rates }) => {
    const ratio = median(rates.map((each, round) => each / rows[0].rates[round]));
    return `| ${name} | ${median(rates).toFixed(0)} | ${ratio.toFixed(2)}× |`;
  });
  return ['| Credential | Calls a second | Over the first |', '| --- | --- | --- |', ...lines].join(
    '\n',
  );
});

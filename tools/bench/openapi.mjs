// Imported tools: loading GitHub's document, and a read beside the fastest peer. See docs/benchmark.md.
import { equal, ok } from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { request } from 'undici';
import { compare, figure, rateOf, table } from './figures.mjs';
import { callOf, script, send } from './script.mjs';

const GITHUB = createRequire(import.meta.url).resolve(
  '@octokit/openapi/generated/api.github.com.json',
);
const STUB = fileURLToPath(new URL('stub.openapi.json', import.meta.url));
const dataDir = mkdtempSync(join(tmpdir(), 'countersign-bench-'));

function checkInvoice(text, n) {
  equal(/inv-(\d+).*open/.exec(text)?.[1], String(n));
}

/** The peer acknowledges a POST, and sends the answer down its session's GET stream. */
async function peerCaller({ url }) {
  const params = {
    protocolVersion: '2025-03-26',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  };
  const opened = await send(url, {}, { jsonrpc: '2.0', id: 0, method: 'initialize', params });
  const session = { 'mcp-session-id': opened.headers['mcp-session-id'] };
  const waiting = new Map();
  request(url, { headers: session }).then(({ body }) =>
    createInterface(body)
      .on('error', () => {})
      .on(
        'line',
        (line) => line.startsWith('data:') && waiting.get(JSON.parse(line.slice(5)).id)?.(line),
      ),
  );
  let last = 0;
  return async (n) => {
    const id = ++last;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    await send(url, session, callOf('invoice', { id: `inv-${n}` }, id));
    checkInvoice(await answer, n);
    waiting.delete(id);
  };
}

await script(
  async (start) => {
    const { url: apiUrl } = await start('api', {});
    let peak = 0;
    const startUp = async (name, document) => {
      const server = await start(name, { apiUrl, document, dataDir });
      if (name === 'countersign' && document === GITHUB) {
        ok(server.toolCount > 1200);
        peak = Math.max(peak, (await server.usage()).peakBytes);
      }
      await server.stop();
      return server.startMs;
    };
    await startUp('countersign', STUB);
    const added = async () =>
      (await startUp('countersign', GITHUB)) - (await startUp('countersign', STUB));
    const loading = await compare(3, added, () => startUp('dereference', GITHUB));

    const gateway = await start('countersign', { apiUrl, document: STUB, dataDir });
    const callerOf = (server) => async (n) => {
      const { status, text } = await send(
        server.url,
        server.headers,
        callOf('stub_invoice', { id: `inv-${n}` }),
      );
      equal(status, 200);
      checkInvoice(text, n);
    };
    const peer = await peerCaller(await start('peer', { apiUrl, document: STUB }));
    const proxy = await start('proxy', { apiUrl });
    const [own, bare] = [gateway, proxy].map(callerOf);
    for (const warmUp of [bare, peer, own]) await rateOf(30_000, 10, warmUp);
    // Rounds are short and of like length, so that a busy neighbour slows both sides of one.
    const againstPeer = (caller, atOnce) =>
      compare(
        31,
        () => rateOf(3000, atOnce, caller),
        () => rateOf(1000, atOnce, peer),
      );

    return table(
      ['What', 'Countersign', 'Baseline', 'Ratio (range)', 'Target'],
      [
        ["Time that GitHub's document adds to a start, ms", ...loading, '3× at most'],
        ['Peak memory of that start, MB', figure(peak / 1e6), '', '', 'under 600'],
        ['Imported reads a second, 10 callers', ...(await againstPeer(own, 10)), '3× at least'],
        ['Imported reads a second, 50 callers', ...(await againstPeer(own, 50)), '3× at least'],
        ['The bare proxy in our place, 10 callers', ...(await againstPeer(bare, 10)), ''],
      ],
    );
  },
  () => rmSync(dataDir, { recursive: true, force: true }),
);

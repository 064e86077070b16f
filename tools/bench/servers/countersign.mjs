// The built package, with authentication, the rate limit, the call log and 100 rules on.
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

const require = createRequire(import.meta.url);
const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Each is about a field that no change has. In brackets with `|| false`, it is evaluated all the same. */
function ruleOf(n, isAlwaysEvaluated) {
  const when = `diff.operation == "UPDATE" && diff.changedFields.exists(f, f.fieldName == "price${n}" && f.newValue > f.oldValue * 1.1)`;
  return {
    name: `rule-${n}`,
    when: isAlwaysEvaluated ? `(${when}) || false` : when,
    then: { approvals: 2 },
  };
}

const counters = { statements: 0 };
const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (...args) {
  counters.statements++;
  return query.apply(this, args);
};

export async function start({ tools, apiUrl, document, databaseUrl, ...options }, dataDir) {
  const { dist = DIST, oauth } = options;
  const { startGateway } = require(join(dist, 'server/index.js'));
  process.env.BENCH_TOOLS = tools;
  const adminToken = randomBytes(24).toString('hex');
  const startedAt = performance.now();
  const gateway = await startGateway({
    config: {
      modules: document ? [] : [apiUrl ? './api-module.cjs' : './tools-module.cjs'],
      ...(apiUrl && { apis: { stub: { baseUrl: apiUrl, openapi: document } } }),
      ...(oauth && { oauth }),
      policies: Array.from({ length: 100 }, (_, n) => ruleOf(n, options.evaluateEveryRule)),
      limits: { requestsPerMinute: 100_000_000, openChangesPerKey: 100_000 },
    },
    configDir: join(dist, '../tools/bench'),
    ...{
      host: '127.0.0.1',
      port: 0,
      dataDir: options.dataDir ?? dataDir,
      databaseUrl,
      adminToken,
      secret: adminToken,
    },
  });
  const admin = { authorization: `Bearer ${adminToken}` };
  const post = async (path, headers, body) => {
    const response = await fetch(gateway.url + path, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const { key } = await post('/api/v1/keys', admin, {
    name: 'bench',
    permissions: { read: true, write: true },
  });
  const headers = { authorization: `Bearer ${key}` };
  const { result } = await post('/mcp', headers, { jsonrpc: '2.0', id: 1, method: 'tools/list' });
  const startMs = performance.now() - startedAt;
  return {
    url: gateway.mcpUrl,
    rest: `${gateway.url}/api/v1`,
    headers,
    admin,
    startMs,
    counters,
    toolCount: result.tools.length,
    close: () => gateway.close(),
  };
}

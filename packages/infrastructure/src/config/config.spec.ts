import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadConfigFile } from './load-config-file';
import { resolveSettings } from './resolve-settings';

const folder = mkdtempSync(join(tmpdir(), 'countersign-config-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(text, env = {}) {
  const path = join(folder, 'countersign.yaml');
  writeFileSync(path, text);
  return resolveSettings(loadConfigFile(path, env));
}

function refusal(text, env = {}) {
  try {
    load(text, env);
  } catch (error) {
    expect(error.code).toBe('invalid_input');
    return error.message;
  }
  throw new Error('The config was accepted');
}

const api = (keys) => `apis: { a: { baseUrl: "http://api.test", ${keys} } }`;

const policy = (key) => `policies:\n- name: a\n  when: true\n  then:\n    ${key}\n    ttl: 1h`;

describe('a config', () => {
  it.each(['', '# nothing\n', '---\n', '{}', 'apis:\nlimits:\nmodules:\nchanges:\n'])(
    'that says nothing (%j) gives the defaults',
    (text) => {
      expect(load(text)).toEqual({
        allowedOrigins: [],
        trustedProxies: [],
        changeTtlMs: 86_400_000,
        policies: [],
        callRetentionMs: 30 * 86_400_000,
        logLevel: 'info',
        limits: {
          requestsPerMinute: 1200,
          openapiDocumentBytes: 67_108_864,
          requestsPerMinutePerUser: 6000,
          cacheBytes: 33_554_432,
          openChangesPerKey: 1000,
          stepsPerPlan: 500,
          autoApprovalsPerHour: 100,
          requestBodyBytes: 4_194_304,
          messagesPerRequest: 100,
          jsonDepth: 64,
          downstreamReplyBytes: 16_777_216,
          toolResultBytes: 400_000,
        },
        apis: new Map(),
        mcpServers: new Map(),
      });
    },
  );

  it.each([
    ['YAML', 'changes:\n  ttl: 90m\n'],
    ['a BOM and CRLF', '\ufeffchanges:\r\n\r\n  ttl: 1.5 Hours\r\n'],
    ['JSON with tabs', '\ufeff{\r\n\t"changes": {"ttl": "5400s"}\r\n}'],
    ['a merge key', 'changes: { <<: { ttl: 90m } }'],
  ])('is read from %s', (_, text) => {
    expect(load(text).changeTtlMs).toBe(5_400_000);
  });

  it('has its URLs and units resolved', () => {
    const settings = load(`
      publicUrl: HTTPS://Gate.example.com/
      allowedOrigins: [https://Agents.example.com:443/, chrome-extension://abc]
      trustedProxies: [10.0.0.0/8, loopback]
      limits: { requestBody: 1.5 kib, toolResult: 4096 }
      apis: { a: { baseUrl: "http://api.test/v1/", timeout: 5s, tenants: all } }`);
    expect(settings).toMatchObject({
      publicUrl: 'https://gate.example.com',
      allowedOrigins: ['https://agents.example.com', 'chrome-extension://abc'],
      limits: { requestBodyBytes: 1536, toolResultBytes: 4096 },
    });
    expect(settings.apis.get('a')).toEqual({
      baseUrl: 'http://api.test/v1',
      headers: {},
      timeoutMs: 5000,
      retries: 2,
      tenants: 'all',
    });
  });

  it('takes values from variables, which stay text and may be numbers', () => {
    const text = `# \${UNSET}\nlimits:\n  jsonDepth: \${DEPTH}\n${api('auth: { headers: { K: "t ${T} $${T}" } }')}`;
    const settings = load(text, { DEPTH: '8', T: '", b: ${DEPTH} $&' });
    expect(settings.limits.jsonDepth).toBe(8);
    expect(settings.apis.get('a')?.headers).toEqual({ K: 't ", b: ${DEPTH} $& ${T}' });
  });

  it('names every variable that is missing or empty', () => {
    const message = refusal('publicUrl: ${URL}\nmodules: ["${EXTRA}"]', { EXTRA: '' });
    expect(message).toContain('publicUrl needs the environment variable URL, which is not set');
    expect(message).toContain('modules[0] needs the environment variable EXTRA, which is empty');
  });

  it('has all its faults listed at once, with the nearest key suggested', () => {
    const message = refusal('limit: {}\nchanges: { ttl: 24 }\napis: { a: { base_url: x } }');
    expect(message.split('\n  - ').slice(1)).toEqual([
      'limit is not a known key. Did you mean limits?',
      expect.stringContaining('changes.ttl must be a time with its unit'),
      'apis.a.base_url is not a known key. Did you mean baseUrl?',
      'apis.a.baseUrl is required',
    ]);
  });

  it.each([
    ['[]', 'the config must be a mapping'],
    ['constructor: 1', 'constructor is not a known key'],
    ['__proto__: {}', '__proto__ is not a known key'],
    ['apis: { __proto__: 1 }', 'apis.__proto__ must be a mapping'],
    ['apis:\n  a:\n    baseUrl:', 'apis.a.baseUrl has nothing after it'],
    ['policies: 1', 'policies must be a list'],
    ['policies: [{ name: a, when: true }]', 'policies[0].then is required'],
    [api('openapi: [a.json, 1]'), 'apis.a.openapi[1] must be text'],
    ['mcpServers: { a: { command: a, url: "http://a.test" } }', 'either a command or a url'],
    ['apis: []', 'apis must be a mapping'],
    ['apis:\n  a:\n', 'apis.a.baseUrl is required'],
    ['modules: ./a.js', 'modules must be a list'],
    ['changes: { ttl: 1M }', 'changes.ttl must be a time'],
    ['changes: { ttl: 0s }', 'changes.ttl must be a time'],
    ['changes: { ttl: 3 fortnights }', 'changes.ttl must be a time'],
    ['limits: { jsonDepth: 1.5 }', 'limits.jsonDepth must be a whole number'],
    ['limits: { requestBody: 4 floppies }', 'limits.requestBody must be a size'],
    ['allowedOrigins: ["*"]', 'allowedOrigins[0] must be an origin'],
    ['trustedProxies: [proxy]', 'trustedProxies[0] must be an IP address'],
    ['publicUrl: localhost:80', 'publicUrl must be a URL'],
    ['publicUrl: ${A:-b}', 'not a plain variable name'],
    [api('auth: { headers: { K: "Bearer ${TOKEN" } }'), 'apis.a.auth.headers.K has a ${ with no }'],
    ['modules: ["${A ${B}"]', 'modules[0] has a ${ with no }'],
    [policy('approvals:'), 'policies[0].then.approvals has nothing after it'],
    [policy('groups:'), 'policies[0].then.groups has nothing after it'],
    [policy('barRequester:'), 'policies[0].then.barRequester has nothing after it'],
    ['policies:', 'policies has nothing after it'],
    ['limits:\n  autoApprovalsPerHour:', 'limits.autoApprovalsPerHour has nothing after it'],
    ['jwt: { issuer: "https://a.test", audience: a, tenantClaim: }', 'jwt.tenantClaim has nothing'],
    [api('openapi: a.json, include: '), 'apis.a.include has nothing after it'],
    [api('operations: { a: { secretFields: } }'), 'operations.a.secretFields has nothing'],
    ['mcpServers: { a: { command: a, exclude: } }', 'mcpServers.a.exclude has nothing after it'],
    ['metrics: { token: }', 'metrics.token has nothing after it'],
    ['modules: [${A}]', 'put "${NAME}" in quotes'],
    ['modules: []\nmodules: []', 'line 2, column 1: duplicated mapping key'],
    ['modules: []\n---\napis: {}', 'several documents'],
    [Buffer.from('\ufeffapis:', 'utf16le'), 'not saved as UTF-8'],
    [api('tenants: acme'), 'apis.a.tenants must be all, or a list'],
    [api('auth: { headers: { x-USER-id: a } }'), 'only the gateway may set'],
    [api('idempotencyHeader: X-Correlation-ID'), 'only the gateway may set'],
    [api('auth: { headers: { V: 1.10 } }'), 'put a number in quotes'],
    [api('auth: { headers: { K: a, k: b } }'), 'the same header twice'],
  ])('such as %j is refused with its cause', (text, cause) => {
    expect(refusal(text)).toContain(cause);
  });

  it.each([
    'publicUrl: "http://me:s3cret@api.test"',
    'apis: { a: { baseUrl: "http://api.test?key=s3cret#top" } }',
    'publicUrl: *s3cret',
    'publicUrl: !s3cret x',
    'apis: { $value: s3cret }',
    'a: "s3cret\nb: [',
    api('auth: { headers: { K: "s3cret\\r\\nX: y" } }'),
    api('auth: { headers: { K:s3cret } }'),
    api('auth: s3cret'),
  ])('never has a secret quoted back: %j', (text) => {
    expect(refusal(text)).not.toContain('s3cret');
  });

  it('that is missing is named', () => {
    expect(() => loadConfigFile(join(folder, 'none.yaml'), {})).toThrow(/none.yaml: no such file/);
  });
});

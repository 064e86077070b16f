import type { Settings } from '@countersign/application';
import type { CountersignConfig, LimitsConfig } from '@countersign/contracts';
import { KEY_MARK } from '@countersign/domain';
import { api, faultsBetweenKeys } from './api-section';
import { channels } from './channel-section';
import { isSecureUrl } from '../auth/secure-url';
import { configError, parseOrThrow } from './faults';
import { mcpServer } from './mcp-server-section';
import { policyList } from './policy-section';
import * as is from './rules';
import { jwt, sso } from './sign-in-sections';

const metricsToken = is.textThat(
  "ASCII text with no spaces, and not an agent's API key",
  (token) => /^[\x21-\x7e]+$/.test(token) && !token.startsWith(KEY_MARK),
);

const limits = is
  .section({
    requestsPerMinute: is.count().default(1200),
    requestsPerMinutePerUser: is.count().optional(),
    openChangesPerKey: is.count().default(1000),
    stepsPerPlan: is.count(1, 5000).default(500),
    autoApprovalsPerHour: is.count(0, 10_000_000).default(100),
    requestBody: is.size.prefault('4MiB'),
    messagesPerRequest: is.count().default(100),
    jsonDepth: is.count(1, 1000).default(64),
    downstreamReply: is.size.prefault('16MiB'),
    toolResult: is.size.prefault('400kB'),
    cache: is.size.prefault('32MiB'),
    openapiDocument: is.size.prefault('64MiB'),
  } satisfies is.Keys<LimitsConfig>)
  .transform(({ requestBody, downstreamReply, toolResult, cache, openapiDocument, ...counts }) => ({
    ...counts,
    requestsPerMinutePerUser: counts.requestsPerMinutePerUser ?? 5 * counts.requestsPerMinute,
    requestBodyBytes: requestBody,
    downstreamReplyBytes: downstreamReply,
    toolResultBytes: toolResult,
    cacheBytes: cache,
    openapiDocumentBytes: openapiDocument,
  }));

const changes = is.section({
  ttl: is.duration('365d').prefault('24h'),
  retention: is.duration('36500d', '1h').optional(),
});

const apiName = is.matching('named with letters, digits, _ and - only', /^[\w-]{1,64}$/);
const serverName = is.matching('named with up to 32 letters, digits, _ and -', /^[\w-]{1,32}$/);

const root = is
  .section({
    publicUrl: is.baseUrl.optional(),
    allowedOrigins: is.blankAs([], is.listOf(is.origin)),
    trustedProxies: is.blankAs([], is.listOf(is.addressRange)),
    oauth: is.flag.optional(),
    jwt: jwt.optional(),
    sso: sso.optional(),
    changes: is.blankAs({}, changes),
    calls: is.blankAs({}, is.section({ retention: is.duration('3650d').prefault('30d') })),
    metrics: is.section({ token: metricsToken.optional(), public: is.flag.optional() }).nullish(),
    logLevel: is.oneOf('debug', 'info', 'warn', 'error').default('info'),
    limits: is.blankAs({}, limits),
    policies: policyList.default([]),
    modules: is.texts.nullish(),
    apis: is.blankAs({}, is.mapOf(apiName, is.blankAs({}, api))),
    mcpServers: is.blankAs({}, is.mapOf(serverName, is.blankAs({}, mcpServer))),
    notifications: is.blankAs({}, channels),
  } satisfies is.Keys<CountersignConfig>)
  .transform(({ changes, calls, metrics, modules, notifications, ...rest }) => ({
    ...rest,
    changeTtlMs: changes.ttl,
    changeRetentionMs: changes.retention,
    callRetentionMs: calls.retention,
    metrics: metrics ?? undefined,
    channels: notifications.length > 0 ? notifications : undefined,
  }));

/** Checks a config, fills in its defaults and resolves its units. One error lists every fault. */
export function resolveSettings(config: unknown, source = 'The config'): Settings {
  const settings = parseOrThrow(root, config ?? {}, source);
  const faults = faultsBetweenKeys(config ?? {});
  if (settings.oauth && settings.publicUrl && !isSecureUrl(settings.publicUrl))
    faults.push(
      'oauth needs a publicUrl that starts with https://, since tokens would otherwise travel in the clear',
    );
  if (settings.oauth && settings.jwt?.scopePrefix)
    faults.push("jwt.scopePrefix can't go with oauth, since clients are told one set of scopes");
  if (faults.length > 0) throw configError(source, faults);
  const { policies }: CountersignConfig = config ?? {};
  return { ...settings, policiesAsWritten: structuredClone(policies) };
}

import type { Limits, Settings } from '@countersign/application';
import { isDeepStrictEqual } from 'node:util';

type Fixed = Exclude<
  keyof Settings,
  | 'apis'
  | 'policies'
  | 'policiesAsWritten'
  | 'limits'
  | 'changeTtlMs'
  | 'changeRetentionMs'
  | 'callRetentionMs'
>;

/** The settings that are read only at the start, by their keys in the config. A new one must be listed, or be reloadable. */
const FIXED: Record<Fixed, string> = {
  publicUrl: 'publicUrl',
  allowedOrigins: 'allowedOrigins',
  trustedProxies: 'trustedProxies',
  oauth: 'oauth',
  jwt: 'jwt',
  sso: 'sso',
  metrics: 'metrics',
  logLevel: 'logLevel',
  channels: 'notifications',
  mcpServers: 'mcpServers',
};

const FIXED_LIMITS: Partial<Record<keyof Limits, string>> = {
  requestsPerMinute: 'limits.requestsPerMinute',
  requestsPerMinutePerUser: 'limits.requestsPerMinutePerUser',
  requestBodyBytes: 'limits.requestBody',
  messagesPerRequest: 'limits.messagesPerRequest',
  jsonDepth: 'limits.jsonDepth',
  downstreamReplyBytes: 'limits.downstreamReply',
  cacheBytes: 'limits.cache',
};

/** The settings that a running gateway can take from a new config, and the keys that it can't. */
export function reloadedSettings(
  old: Settings,
  wanted: Settings,
): { settings: Settings; needsRestart: string[] } {
  const needsRestart: string[] = [];
  function keeping<Part extends object>(
    was: Part,
    is: Part,
    keys: Partial<Record<keyof Part, string>>,
  ): Part {
    const kept = { ...is };
    for (const [name, key] of Object.entries(keys) as [keyof Part, string][]) {
      if (!isDeepStrictEqual(was[name], is[name])) needsRestart.push(key);
      kept[name] = was[name];
    }
    return kept;
  }
  // An API that is as it was keeps its object, and with that its connections and its tokens.
  const apis = new Map(
    [...wanted.apis].map(([name, api]) => {
      const was = old.apis.get(name);
      return [name, was && isDeepStrictEqual(was, api) ? was : api];
    }),
  );
  const settings = {
    ...keeping(old, wanted, FIXED),
    apis,
    limits: keeping(old.limits, wanted.limits, FIXED_LIMITS),
  };
  return { settings, needsRestart };
}

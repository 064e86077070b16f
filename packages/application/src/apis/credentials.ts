import { Credentials, isSecretName, secretsInHeaders, secretsInText } from '@countersign/domain';
import {
  type ApiSettings,
  downstreamOf,
  type McpServerSettings,
  type Settings,
} from '../ports/settings';

/** The secrets that the config gives to an API or an MCP server. */
export function secretsGivenTo(downstream: ApiSettings | McpServerSettings): string[] {
  const { headers, clientCredentials, tls } = downstream;
  const given = [clientCredentials?.clientSecret, tls?.key, tls?.passphrase];
  const shared = [...secretsInHeaders(headers), ...given.filter((it) => it !== undefined)];
  if ('baseUrl' in downstream) return [...shared, ...Object.values(downstream.query ?? {})];
  const { env = {}, args = [], url = '' } = downstream;
  const isSecret = (name: string): boolean =>
    isSecretName(name) || /(^|[_-])(token|key|pat)$/i.test(name);
  const options = args.flatMap((word, at) => {
    const [, name = '', value = args[at + 1] ?? ''] = /^--?([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    return isSecret(name) ? [value] : [];
  });
  const variables = Object.entries(env).flatMap(([name, value]) => (isSecret(name) ? [value] : []));
  return [
    ...shared,
    ...options,
    ...variables,
    ...[url, ...args, ...Object.values(env)].flatMap(secretsInText),
    ...secretsInAddress(url),
  ];
}

/** Hosted MCP servers hand out addresses with the key in the query, or as a long segment of the path. */
function secretsInAddress(address: string): string[] {
  const url = URL.parse(address);
  if (!url) return [];
  const isKeyLike = (text: string): boolean => text.length >= 20 && /\d/.test(text);
  const inQuery = [...url.searchParams].flatMap(([name, value]) =>
    isSecretName(name) || /(token|key)$/i.test(name) || isKeyLike(value) ? [value] : [],
  );
  return [...inQuery, ...url.pathname.split('/').filter(isKeyLike)];
}

/** The credentials that the gateway has for these APIs and MCP servers. */
export function credentialsOf(settings: Settings, apis: readonly string[] = []): Credentials {
  const downstreams = apis.flatMap((name) => downstreamOf(settings, name) ?? []);
  return new Credentials(downstreams.flatMap(secretsGivenTo));
}

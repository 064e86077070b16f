import type { Settings } from '@countersign/application';
import { querySecrets } from '../apis/query-credential';
import { secretsOfChannel } from '../notifications/resolve-channels';

const JWT = /(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g;
/** Anything shorter would blot out ordinary words. */
const SHORTEST = 8;

/** The credentials in a config: each header whole, and without a scheme such as `Bearer`. */
export function secretsIn({
  apis,
  mcpServers,
  sso,
  channels = [],
}: Settings): (string | undefined)[] {
  const headers = [...apis.values(), ...mcpServers.values()].flatMap((each) =>
    Object.values(each.headers ?? {}),
  );
  const variables = [...mcpServers.values()].flatMap(({ env = {} }) => Object.entries(env));
  return [
    sso?.clientSecret,
    ...channels.flatMap(secretsOfChannel),
    ...headers.flatMap((value) => [value, value.replace(/^\S+\s+/, '')]),
    ...[...apis.values()].flatMap(({ query }) => querySecrets(query)),
    ...[...apis.values()].flatMap(({ userToken }) =>
      userToken?.mode === 'exchange' ? [userToken.clientSecret] : [],
    ),
    ...variables.flatMap(([name, value]) => (name === 'PATH' || name === 'HOME' ? [] : [value])),
  ];
}

/** For a line of JSON. A module's own error may quote a credential, which no serializer can know. */
export function secretMask(secrets: readonly (string | undefined)[]): (line: string) => string {
  const asInJson = secrets
    .filter((secret) => secret !== undefined && secret.length >= SHORTEST)
    .map((secret) => JSON.stringify(secret).slice(1, -1))
    .sort((a, b) => b.length - a.length);
  return (line) =>
    asInJson
      .reduce((text, secret) => text.replaceAll(secret, '[secret]'), line)
      .replace(JWT, '[secret]');
}

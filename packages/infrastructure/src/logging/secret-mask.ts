import { secretsGivenTo, type Settings } from '@countersign/application';
import { Credentials, MASK, maskSecretsInText } from '@countersign/domain';
import { secretsOfChannel } from '../notifications/channel-secrets';

const JWT = /(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g;

/** The credentials in a config. For the log, every variable of an MCP server counts as one. */
export function secretsIn({
  apis,
  mcpServers,
  sso,
  metrics,
  channels = [],
}: Settings): (string | undefined)[] {
  const variables = [...mcpServers.values()].flatMap(({ env = {} }) => Object.entries(env));
  return [
    sso?.clientSecret,
    metrics?.token,
    ...channels.flatMap(secretsOfChannel),
    ...[...apis.values(), ...mcpServers.values()].flatMap(secretsGivenTo),
    ...[...apis.values()].flatMap(({ userToken }) =>
      userToken?.mode === 'exchange' ? [userToken.clientSecret] : [],
    ),
    ...variables.flatMap(([name, value]) => (name === 'PATH' || name === 'HOME' ? [] : [value])),
  ];
}

/** For a line of JSON. A module's own error may quote a credential, which no serializer can know. */
export function secretMask(secrets: readonly (string | undefined)[]): (line: string) => string {
  const credentials = new Credentials(secrets);
  return (line) => maskSecretsInText(credentials.scrub(line)).replace(JWT, MASK);
}

/** The secrets that no line of the log may show. Those of an earlier config stay among them. */
export class LogSecrets {
  mask: (line: string) => string;

  constructor(private secrets: readonly (string | undefined)[] = []) {
    this.mask = secretMask(secrets);
  }

  add(secrets: readonly (string | undefined)[]): void {
    this.secrets = [...new Set([...this.secrets, ...secrets])];
    this.mask = secretMask(this.secrets);
  }
}

import type { ClientCredentialsConfig, TlsConfig } from '@countersign/contracts';
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { createSecureContext } from 'node:tls';
import * as is from './rules';

export const clientCredentials = is.section({
  tokenUrl: is.secure(is.urlWithQuery),
  clientId: is.text,
  clientSecret: is.text,
  scope: is.text.optional(),
  audience: is.text.optional(),
} satisfies is.Keys<ClientCredentialsConfig>);

const isPem = (text: string): boolean => text.includes('-----BEGIN ');

/** A file is read with the config, so that a reload takes up a renewed certificate. */
const pem = is
  .textThat('PEM text, or the absolute path of a PEM file', (it) => isPem(it) || isAbsolute(it))
  .transform((value, context) => {
    try {
      return isPem(value) ? value : readFileSync(value, 'utf8');
    } catch (error) {
      context.addIssue(`names a file that can't be read (${codeOf(error)})`);
      return '';
    }
  });

export const tls = is
  .section({
    ca: pem.optional(),
    cert: pem.optional(),
    key: pem.optional(),
    passphrase: is.text.optional(),
  } satisfies is.Keys<TlsConfig>)
  .refine(
    ({ cert, key }) => (cert === undefined) === (key === undefined),
    'needs both cert and key, or neither',
  )
  .superRefine((options, context) => {
    try {
      // `createSecureContext` would ignore a `ca` that is no certificate.
      if (options.ca !== undefined) new X509Certificate(options.ca);
      createSecureContext(options);
    } catch (error) {
      context.addIssue(`holds a certificate or a key that can't be used (${codeOf(error)})`);
    }
  });

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

/** Says what is wrong if the rest of an API's or a server's settings can't go with these sections. */
export function connectionFault(
  address: string | undefined,
  settings: { headers?: object; clientCredentials?: object; tls?: object },
): string | undefined {
  if (settings.tls && !/^\s*https:/i.test(address ?? ''))
    return 'has tls, so it needs an address that starts with https://';
  if (!settings.clientCredentials) return undefined;
  if (!address) return 'has auth.clientCredentials, so it needs a url';
  if (Object.keys(settings.headers ?? {}).some((name) => name.toLowerCase() === 'authorization'))
    return 'has both an Authorization header and auth.clientCredentials: remove one';
  return undefined;
}

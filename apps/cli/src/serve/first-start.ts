import type { InvitedPersonJson } from '@countersign/contracts';
import type { CreatedKeyJson, CreateKeyBody } from '@countersign/contracts';
import { RestClient } from '../rest/rest-client';

export interface FirstCredentials {
  adminToken: string;
  apiKey?: string;
  inboxUrl?: string;
}

/** The first-start credentials other than the admin token, which is shown even if creating these fails. */
export async function firstCredentials(url: string, adminToken: string): Promise<FirstCredentials> {
  const client = new RestClient(url, adminToken);
  const body: CreateKeyBody = { name: 'First agent', permissions: { read: true, write: true } };
  const key = await client.send<CreatedKeyJson>('POST', '/keys', body).catch(() => undefined);
  const inboxUrl = await client
    .send<InvitedPersonJson>('POST', '/users', {
      name: 'Admin',
      email: 'admin@localhost',
      role: 'admin',
    })
    .then(
      ({ inviteUrl }) => inviteUrl,
      () => undefined,
    );
  return { adminToken, apiKey: key?.key, inboxUrl };
}

export function firstCredentialsInWords({
  adminToken,
  apiKey,
  inboxUrl,
}: FirstCredentials): string[] {
  return [
    '',
    'Copy the admin token now. It is not shown again. Set it as COUNTERSIGN_TOKEN, and keep it from agents:',
    adminToken,
    ...(apiKey
      ? [
          '',
          'A first key, with which an agent can read and propose. It acts for no user:',
          `export COUNTERSIGN_API_KEY=${apiKey}`,
        ]
      : []),
    ...(inboxUrl
      ? [
          '',
          'Open this link to set the password of admin@localhost, and to see the inbox:',
          inboxUrl,
        ]
      : []),
  ];
}

import type { GrantJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Name } from '../kit/text';

type Client = GrantJson['client'];

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Whether the code goes to a program on the person's own computer, which could be any program. */
export function isOnThisComputer({ redirectUri }: Client): boolean {
  const { protocol, hostname } = new URL(redirectUri);
  return protocol !== 'https:' || LOOPBACK.includes(hostname);
}

/** Where a client gets its code. Unlike its name, it can't make this up. */
export function Destination({ client }: { client: Client }): ReactNode {
  const { protocol, host } = new URL(client.redirectUri);
  return <Name>{protocol.startsWith('http') ? host : `${protocol}//${host}`}</Name>;
}

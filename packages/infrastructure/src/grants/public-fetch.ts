import { lookup, type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { Agent, fetch } from 'undici';

export function isPublic(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

function refusal(): Error {
  return new Error('The address is not a public one.');
}

/** The socket gets the very addresses that were checked, so a name can't be pointed elsewhere in between. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, addresses: LookupAddress[] = []) => {
    const [first] = addresses;
    if (!first || !addresses.every(({ address }) => isPublic(address)))
      done(error ?? refusal(), '');
    else if (options.all) done(null, addresses);
    else done(null, first.address, first.family);
  });
};

/** Fetches from addresses that strangers name, such as a client's metadata document. It reaches no private one. */
@Injectable()
export class PublicFetch {
  private readonly dispatcher = new Agent({ connect: { lookup: publicLookup } });

  async fetch(url: string, signal?: AbortSignal | null): Promise<Response> {
    const { protocol, hostname } = new URL(url);
    const host = hostname.replace(/^\[|\]$/g, '');
    if (protocol !== 'https:' || (isIP(host) && !isPublic(host))) throw refusal();
    // Many sites refuse a request that has no User-Agent.
    const headers = { accept: 'application/json', 'user-agent': 'countersign' };
    const { dispatcher } = this;
    return (await fetch(url, {
      signal,
      headers,
      dispatcher,
      redirect: 'manual',
    })) as unknown as Response;
  }

  onApplicationShutdown(): Promise<void> {
    return this.dispatcher.destroy();
  }
}

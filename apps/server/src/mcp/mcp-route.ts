import {
  AgentGate,
  AgentGateway,
  Log,
  PublicAddress,
  scopesToAskFor,
  Settings,
} from '@countersign/application';
import { McpEndpoint } from '@countersign/infrastructure';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { RequestListener } from 'node:http';
import { publicDocument } from '../public-document';
import { mountRaw } from '../raw-route';
import { VERSION } from '../version';

const METADATA = '/.well-known/oauth-protected-resource';

@Injectable()
export class McpRoute {
  readonly listener: RequestListener;
  constructor(
    host: HttpAdapterHost,
    gateway: AgentGateway,
    gate: AgentGate,
    settings: Settings,
    address: PublicAddress,
    log: Log,
  ) {
    const { jwt, oauth } = settings;
    const metadataUrl = oauth || jwt ? (): string => `${address.url}${METADATA}/mcp` : undefined;
    const endpoint = new McpEndpoint(gateway, gate, settings, log, VERSION, metadataUrl);
    this.listener = (request, response) => endpoint.handle(request, response);
    mountRaw(host, '/mcp', this.listener);
    if (!metadataUrl) return;
    // RFC 9728: tells an MCP client where its user signs in. Clients take the first server.
    const metadata = publicDocument(() => ({
      resource: `${address.url}/mcp`,
      resource_name: 'Countersign',
      authorization_servers: [oauth && address.url, jwt?.issuer].filter(Boolean),
      scopes_supported: scopesToAskFor(jwt?.scopePrefix),
      bearer_methods_supported: ['header'],
    }));
    // Clients that don't read the 401 try both of these.
    for (const path of [`${METADATA}/mcp`, METADATA]) mountRaw(host, path, metadata);
  }
}

import {
  AgentGate,
  AgentGateway,
  Log,
  PublicAddress,
  SCOPES,
  Settings,
} from '@countersign/application';
import { McpEndpoint } from '@countersign/infrastructure';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { RequestListener } from 'node:http';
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
    const { jwt } = settings;
    const metadataUrl = jwt && ((): string => `${address.url}${METADATA}/mcp`);
    const endpoint = new McpEndpoint(gateway, gate, settings, log, VERSION, metadataUrl);
    this.listener = (request, response) => endpoint.handle(request, response);
    mountRaw(host, '/mcp', this.listener);
    if (!jwt) return;
    // Clients that don't read the 401 try both of these.
    for (const path of [`${METADATA}/mcp`, METADATA])
      mountRaw(host, path, metadata(jwt.issuer, address));
  }
}

/** RFC 9728: tells an MCP client where its user signs in. It is public, for pages of any origin. */
function metadata(issuer: string, address: PublicAddress): RequestListener {
  return ({ method }, response) => {
    const headers = {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': '*',
      allow: 'GET, HEAD, OPTIONS',
    };
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(method === 'OPTIONS' ? 204 : 405, headers).end();
    const document = {
      resource: `${address.url}/mcp`,
      resource_name: 'Countersign',
      authorization_servers: [issuer],
      scopes_supported: Object.values(SCOPES),
      bearer_methods_supported: ['header'],
    };
    response
      .writeHead(200, { ...headers, 'content-type': 'application/json' })
      .end(JSON.stringify(document));
  };
}

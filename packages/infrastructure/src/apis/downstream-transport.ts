import {
  type ApiReply,
  ApiTransport,
  type Origin,
  type ReadPurpose,
  Tracer,
} from '@countersign/application';
import type { WriteReport, WriteRequest } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { McpServers } from '../mcp-servers/mcp-servers';
import { HttpTransport } from './http-transport';

/** Sends a write to an HTTP API or to an MCP server, so that the same guarantees cover both. */
@Injectable()
export class DownstreamTransport extends ApiTransport {
  constructor(
    private readonly http: HttpTransport,
    private readonly servers: McpServers,
    private readonly tracer: Tracer,
  ) {
    super();
  }

  read(request: WriteRequest, origin: Origin, purpose: ReadPurpose): Promise<ApiReply> {
    if (this.servers.connection(request.api))
      throw new Error(`${request.api} is an MCP server, not an HTTP API.`);
    return this.http.read(request, origin, purpose);
  }

  async write(request: WriteRequest, origin: Origin): Promise<WriteReport> {
    const server = this.servers.connection(request.api);
    if (!server) return this.http.write(request, origin);
    const span = this.tracer.start('client', origin.traceparent);
    const report = await server.write(request, origin.correlationId, (span ?? origin).traceparent);
    span?.end(
      `tools/call ${request.path}`,
      { 'countersign.api': request.api, 'countersign.access': 'write' },
      report.kind === 'done' ? undefined : report.kind,
    );
    return report;
  }

  async close(): Promise<void> {
    await Promise.all([this.http.close(), this.servers.close()]);
  }
}

// The `countersign/client` entry. Whatever is exported here must keep working for ever.
export type { ChangeJson as Change } from '@countersign/contracts';
export {
  ConnectionError,
  HttpError,
  InvalidMessageError,
  McpClientError,
  ProcessExitedError,
  RpcError,
  TimeoutError,
} from './errors';
export { McpClient } from './mcp-client';
export { buildNotification, buildRequest, parseMessage } from './messages';
export type { CallOptions, ClientOptions, Progress, RequestOptions } from './options';

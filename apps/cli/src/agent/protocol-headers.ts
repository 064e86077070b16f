import { type Json, valueAt } from '@countersign/domain';

const VERSION = 'io.modelcontextprotocol/protocolVersion';

/** Reads a nested value from a message that has not been validated. */
export function at(value: Json | undefined, ...path: string[]): Json | undefined {
  return valueAt(value, path);
}

function headerText(text: string): string {
  const isPlain = /^[!-~]+$/.test(text) && !text.startsWith('=?base64?');
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

function nameParamOf(method: string): string {
  if (method.startsWith('tasks/')) return 'taskId';
  return method === 'resources/read' ? 'uri' : 'name';
}

/** The headers that MCP requires for a message. `agreed` is the version negotiated by `initialize`. */
export function protocolHeaders(
  message: Json | undefined,
  agreed?: string,
): Record<string, string> {
  const method = at(message, 'method');
  const version = at(message, 'params', '_meta', VERSION);
  if (typeof version !== 'string' || typeof method !== 'string') {
    return agreed && method !== 'initialize' ? { 'mcp-protocol-version': agreed } : {};
  }
  const name = at(message, 'params', nameParamOf(method));
  return {
    'mcp-protocol-version': headerText(version),
    'mcp-method': headerText(method),
    ...(typeof name === 'string' && { 'mcp-name': headerText(name) }),
  };
}

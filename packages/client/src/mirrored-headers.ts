type Fields = Record<string, unknown>;

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value ? (value as Fields) : {};

/** The `Mcp-Param-*` headers that MCP 2026-07-28 wants for arguments whose schema has `x-mcp-header`. */
export function mirroredHeaders(schema: unknown, args: unknown): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [key, property] of Object.entries(fieldsOf(fieldsOf(schema).properties))) {
    const [name, value] = [fieldsOf(property)['x-mcp-header'], fieldsOf(args)[key]];
    if (typeof value === 'object') Object.assign(headers, mirroredHeaders(property, value));
    else if (typeof name === 'string' && HEADER_NAME.test(name) && isPrimitive(value))
      headers[`Mcp-Param-${name}`] = encoded(String(value));
  }
  return headers;
}

function isPrimitive(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

/** Text that a header would alter, or that looks encoded already, goes as base64. */
function encoded(text: string): string {
  const isPlain = /^[!-~]([ -~]*[!-~])?$/.test(text) && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

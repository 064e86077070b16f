import type { McpServerConfig, McpToolConfig } from '@countersign/contracts';
import { clientCredentials, connectionFault, tls } from './connection-sections';
import { signsInTwice, withoutLogin } from '../network/pasted-address';
import * as is from './rules';

const tool = is
  .section({
    ...is.previewKeys,
    entityType: is.text.optional(),
    readArguments: is.recordOf(is.text, is.text).optional(),
    operation: is.oneOf('UPDATE', 'UPSERT', 'DELETE', 'CREATE', 'ACTION').optional(),
    missing: is.text.optional(),
  } satisfies is.Keys<McpToolConfig>)
  .refine(
    ({ operation, read, missing }) => operation !== 'UPSERT' || (read && missing),
    'is an UPSERT, so it needs read and missing',
  );

const argument = is.textThat('text (put a number in quotes)', (value) => !value.includes('\0'));

export const mcpServer = is
  .section({
    command: is.text.optional(),
    args: is.listOf(argument).optional(),
    env: is.recordOf(is.text, argument).optional(),
    cwd: is.text.optional(),
    url: is.pastedUrl.optional(),
    auth: is.section({ clientCredentials }).optional(),
    tls: tls.optional(),
    headers: is.headers(is.headerValue).optional(),
    include: is.optionalTexts,
    exclude: is.optionalTexts,
    readOnly: is.optionalTexts,
    mode: is.oneOf('list', 'search').optional(),
    trustAnnotations: is.flag.optional(),
    tools: is.recordOf(is.text, tool.nullable()).optional(),
    timeout: is.duration('1h').prefault('30s'),
    tenants: is.tenants(is.texts).optional(),
  } satisfies is.Keys<McpServerConfig>)
  .refine(({ command, url }) => !command !== !url, 'must have either a command or a url')
  .refine(({ url, headers }) => !signsInTwice(url, headers), is.SIGNS_IN_TWICE)
  .transform(({ timeout, auth, ...rest }) => {
    const { url, headers } = rest.url ? withoutLogin(rest.url) : rest;
    const login = url !== rest.url && { url, headers: { ...headers, ...rest.headers } };
    return { ...rest, ...login, ...auth, timeoutMs: timeout };
  })
  .superRefine((settings, context) => {
    const fault = connectionFault(settings.url, settings);
    if (fault) context.addIssue(fault);
  });

import type { ApiSettings, UserTokenSettings } from '@countersign/application';
import type {
  ApiAuthConfig,
  ApiConfig,
  CountersignConfig,
  DryRunConfig,
  OperationConfig,
} from '@countersign/contracts';
import { FACT_VALUES } from '@countersign/domain';
import { z } from 'zod';
import { clientCredentials, connectionFault, tls } from './connection-sections';
import { signsInTwice, splitBaseUrl } from '../network/pasted-address';
import * as is from './rules';

const exchange = is.section({
  clientId: is.text,
  clientSecret: is.text,
  tokenUrl: is.secure(is.urlWithQuery).optional(),
  scope: is.text.optional(),
} satisfies is.Keys<ApiAuthConfig['exchange']>);

const queryName = is.matching('a name in ASCII', /^[\x21-\x7e]+$/);

const auth = is.section({
  headers: is.headers(is.headerValue.trim()).default({}),
  query: is.recordOf(queryName, is.headerValue.trim()).default({}),
  clientCredentials: clientCredentials.optional(),
  userToken: is.oneOf('forward', 'exchange').optional(),
  audience: is.text.default(''),
  exchange: exchange.optional(),
} satisfies is.Keys<ApiAuthConfig>);

const dryRun = is
  .section({
    query: is.recordOf(queryName, is.headerValue).optional(),
    headers: is.headers(is.headerValue).optional(),
  } satisfies is.Keys<DryRunConfig>)
  .refine((it) => Object.keys({ ...it.query, ...it.headers }).length > 0, 'needs query or headers');

const operation = is.section({
  ...is.previewKeys,
  name: is.matching('1 to 64 letters, digits, _ and -', /^[\w-]{1,64}$/).optional(),
  readOnly: is.flag.optional(),
  bodyFields: is.optionalTexts,
  put: is.oneOf('replace', 'merge').optional(),
  envelope: z.string().optional(),
  ifAbsent: is.oneOf(...FACT_VALUES.ifAbsent).optional(),
  ifPresent: is.oneOf(...FACT_VALUES.ifPresent).optional(),
  overwrites: is.oneOf(...FACT_VALUES.overwrites).optional(),
  objects: is.recordOf(is.text, is.oneOf(...FACT_VALUES.objects)).optional(),
  lists: is
    .recordOf(is.text, z.union([is.oneOf(...FACT_VALUES.lists), z.array(is.text).min(1)]))
    .optional(),
  nulls: is.oneOf(...FACT_VALUES.nulls).optional(),
  nullIn: is.recordOf(is.text, is.oneOf(...FACT_VALUES.nullIn)).optional(),
  readsBack: is.recordOf(is.text, is.oneOf(...FACT_VALUES.readsBack)).optional(),
  sendBack: is.optionalTexts,
  clears: is.optionalTexts,
  address: is.oneOf(...FACT_VALUES.address).optional(),
  delete: is.oneOf(...FACT_VALUES.delete).optional(),
  ifMatch: is.oneOf(...FACT_VALUES.ifMatch).optional(),
  mediaType: is.matching('a JSON media type', /^application\/([\w.-]+\+)?json$/).optional(),
  dryRun: dryRun.optional(),
} satisfies is.Keys<OperationConfig>);

export const api = is
  .section({
    baseUrl: is.pastedUrl,
    auth: auth.prefault({}),
    tls: tls.optional(),
    openapi: z.union([is.text, is.texts]).optional(),
    include: is.optionalTexts,
    exclude: is.optionalTexts,
    allowRefs: is.optionalTexts,
    overlays: is.optionalTexts,
    allowServers: z.array(is.baseUrl).optional(),
    operations: is.recordOf(is.text, operation.nullable()).optional(),
    dryRun: dryRun.optional(),
    idempotencyHeader: is.headerName.optional(),
    timeout: is.duration('1h').prefault('10s'),
    mode: is.oneOf('list', 'search').optional(),
    retries: is.count(0, 10).default(2),
    tenants: is.tenants(is.texts).default([]),
  } satisfies is.Keys<ApiConfig>)
  .refine(({ baseUrl, auth }) => !signsInTwice(baseUrl, auth.headers), is.SIGNS_IN_TWICE)
  .transform(({ auth, openapi, timeout, ...rest }): ApiSettings => {
    const pasted = splitBaseUrl(rest.baseUrl);
    const query = { ...pasted.query, ...auth.query };
    return {
      ...rest,
      baseUrl: pasted.baseUrl,
      openapi: openapi ? [openapi].flat() : undefined,
      headers: { ...pasted.headers, ...auth.headers },
      query: Object.keys(query).length > 0 ? query : undefined,
      clientCredentials: auth.clientCredentials,
      userToken: userTokenOf(auth),
      timeoutMs: timeout,
    };
  })
  .superRefine((settings, context) => {
    const fault = connectionFault(settings.baseUrl, settings);
    if (fault) context.addIssue(fault);
  });

function userTokenOf({
  userToken,
  audience,
  exchange,
}: z.output<typeof auth>): UserTokenSettings | undefined {
  if (userToken === 'exchange' && exchange) return { mode: 'exchange', audience, ...exchange };
  return userToken && { mode: 'forward', audience };
}

/** Finds keys that are each valid, but are missing another key that they depend on. */
export function faultsBetweenKeys({ jwt, apis, mcpServers }: CountersignConfig): string[] {
  return Object.entries(apis ?? {}).flatMap(
    ([name, { auth, openapi, include, exclude, operations, dryRun, overlays }]) => {
      const at = `apis.${name}.auth`;
      const { userToken, audience, exchange } = auth ?? {};
      const faults = [
        Object.hasOwn(mcpServers ?? {}, name) && `mcpServers.${name} has the same name as an API`,
        !openapi &&
          (include ?? exclude ?? operations ?? dryRun ?? overlays) &&
          `apis.${name} chooses operations, so it needs openapi`,
        userToken && !jwt && `${at}.userToken needs jwt, since only signed-in users have a token`,
        userToken && !audience && `${at}.userToken needs ${at}.audience`,
        userToken === 'exchange' &&
          !exchange &&
          `${at}.exchange is required, with clientId and clientSecret`,
        userToken !== 'exchange' &&
          exchange &&
          `${at}.exchange does nothing without userToken: exchange`,
      ];
      return faults.filter((fault) => typeof fault === 'string');
    },
  );
}

import type { JwtConfig, SsoConfig } from '@countersign/contracts';
import { ROLES } from '@countersign/domain';
import * as is from './rules';

export const jwt = is.section({
  issuer: is.secure(is.httpUrl),
  audience: is.text,
  scopePrefix: is
    .matching('ASCII text with no spaces, quotes or backslashes', /^[!#-[\]-~]+$/)
    .optional(),
  jwksUri: is.secure(is.urlWithQuery).optional(),
  tenantClaim: is.text.optional(),
  userIdClaim: is.text.optional(),
} satisfies is.Keys<JwtConfig>);

export const sso = is.section({
  issuer: is.secure(is.httpUrl),
  clientId: is.text,
  clientSecret: is.text.optional(),
  label: is.text.optional(),
  scope: is.text.optional(),
  rolesClaim: is.text.optional(),
  roles: is
    .section({
      member: is.optionalTexts,
      viewer: is.optionalTexts,
      reviewer: is.optionalTexts,
      admin: is.optionalTexts,
    })
    .optional(),
  defaultRole: is.oneOf(...ROLES).optional(),
  groupsClaim: is.text.optional(),
  userIdClaim: is.text.optional(),
  tenantClaim: is.text.optional(),
} satisfies is.Keys<SsoConfig>);

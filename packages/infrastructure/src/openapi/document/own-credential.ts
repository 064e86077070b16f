import { type JsonObject, listIn, objectIn, pick, propertiesOf, textIn } from '@countersign/domain';
import type { Body } from './bodies';

const NAME = /^((access|auth|api|oauth)[_-]?)?token$|^api[_-]?key$/i;
/** A token that is only the subject of a call, such as one to revoke, is described otherwise. */
const SAYS_SO =
  /^(your )?(auth\w*|access|api|oauth ?[\d.]*) (token|key)( for the current user)?(\.|$| bearing)/i;

/** Whether a parameter is another way to give the credential that the gateway already sends. */
export function isOwnCredential(name: string, { description }: JsonObject): boolean {
  return NAME.test(name) && SAYS_SO.test(textIn(description).trim());
}

export function withoutOwnCredential(body: Body | undefined): Body | undefined {
  const all = propertiesOf(body?.schema ?? {});
  const properties = pick(all, (name, it) => !isOwnCredential(name, objectIn(it)));
  const isKept = (name: string): boolean =>
    Object.hasOwn(properties, name) || !Object.hasOwn(all, name);
  if (!body || Object.keys(all).every(isKept)) return body;
  const required = listIn(body.schema.required).map(textIn).filter(isKept);
  return { ...body, schema: { ...body.schema, properties, required } };
}

import { isJsonObject, type Json, type JsonObject, valueAt } from '../../kernel/json';
import { isIdentity } from './field-names';

const USUAL_KEY = /^(data|result|payload)$/i;
const ABOUT_THE_CALL = /^_?(request_?id|trace_?id|success|ok|errors?|warnings)$/i;

/** What a record is expected to hold. */
export interface Expected {
  /** The fields that the document declares for the read or the write. */
  readonly names: ReadonlySet<string>;
  readonly given: JsonObject;
}

/** How many of the given keys, at any depth, a value has too. */
function overlap(value: Json | undefined, given: JsonObject): number {
  return Object.entries(given).reduce((sum, [name, it]) => {
    const found = valueAt(value, [name]);
    return found === undefined ? sum : sum + 1 + (isJsonObject(it) ? overlap(found, it) : 0);
  }, 0);
}

function likeness(object: JsonObject, { names, given }: Expected): number {
  return Object.keys(object).filter((name) => names.has(name)).length + overlap(object, given);
}

/**
 * Where a live reply holds its record, whatever the document says. An inner object is taken for the
 * record if it looks more like it than the reply does. A reply with an id is a record itself.
 */
export function envelopeIn(reply: Json | undefined, expected: Expected): string[] {
  if (!isJsonObject(reply) || Object.keys(reply).some(isIdentity)) return [];
  const outer = likeness(reply, expected);
  const isAboutTheCall = Object.keys(reply).some((name) => ABOUT_THE_CALL.test(name));
  const [best] = Object.entries(reply)
    .flatMap(([key, inner]) => {
      if (!isJsonObject(inner)) return [];
      const score = likeness(inner, expected);
      const fits = USUAL_KEY.test(key)
        ? score > outer || (score === outer && isAboutTheCall)
        : outer === 0 &&
          score > 0 &&
          Object.keys(reply).every((it) => it === key || !isOwn(reply, it));
      return fits ? [{ key, inner, score }] : [];
    })
    .sort((one, other) => other.score - one.score);
  return best ? [best.key, ...(best.score === 0 ? [] : envelopeIn(best.inner, expected))] : [];
}

/** Whether a field beside an inner object makes the reply a record that merely holds another. */
function isOwn(reply: JsonObject, name: string): boolean {
  return (
    typeof reply[name] === 'string' &&
    !/^(status|message|code|kind|type)$/i.test(name) &&
    !ABOUT_THE_CALL.test(name)
  );
}

import { type Json, type JsonObject, listIn, objectIn, textIn } from '../../kernel/json';
import type { FactName, Statement } from './fact';

// Facts as the config spells them, under `apis.<name>.operations.<operationId>`.

const OF_OPERATION: readonly FactName[] = [
  ...(['envelope', 'ifAbsent', 'ifPresent', 'put', 'nulls'] as const),
  ...(['address', 'delete', 'ifMatch', 'mediaType', 'overwrites'] as const),
];
/** Each is a map from a field's path to its value. */
const BY_PATH: readonly FactName[] = ['objects', 'lists', 'nullIn', 'readsBack', 'fields'];
/** Each is a list of the paths for which it is `yes`. */
const LISTED = new Map<FactName, string>([
  ['sendBack', 'sendBack'],
  ['moves', 'volatileFields'],
  ['cleared', 'clears'],
]);

export const mergedBy = (keys: readonly string[]): string => `by ${keys.join()}`;

/** The fields by which a list is merged, given the value of its fact. */
export function keysIn(value: string): string[] | undefined {
  return value.startsWith('by ') ? value.slice(3).split(',') : undefined;
}

export function statementsIn(settings: JsonObject): Statement[] {
  const spelt = (value: Json): string =>
    Array.isArray(value) ? mergedBy(listIn(value).map(textIn)) : textIn(value);
  return [
    ...OF_OPERATION.flatMap((name) =>
      settings[name] === undefined ? [] : { name, possible: [textIn(settings[name])] },
    ),
    ...BY_PATH.flatMap((name) =>
      Object.entries(objectIn(settings[name])).map(([path, it]) => ({
        name,
        path,
        possible: [spelt(it)],
      })),
    ),
    ...[...LISTED].flatMap(([name, key]) =>
      listIn(settings[key]).map((path) => ({ name, path: textIn(path), possible: ['yes'] })),
    ),
  ];
}

/** The settings that state those of these facts that are settled. */
export function settingsFor(facts: readonly Statement[]): JsonObject {
  const settings: Record<string, Json> = {};
  for (const { name, path = '', possible } of facts) {
    const [value, another] = possible;
    const key = LISTED.get(name);
    if (value === undefined || another !== undefined) continue;
    if (OF_OPERATION.includes(name)) settings[name] = value;
    else if (BY_PATH.includes(name))
      settings[name] = { ...objectIn(settings[name]), [path]: keysIn(value) ?? value };
    else if (key && value === 'yes') settings[key] = [...listIn(settings[key]), path];
  }
  return settings;
}

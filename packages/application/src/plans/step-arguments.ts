import {
  ExactNumber,
  isContainer,
  type Json,
  type JsonObject,
  mapMembers,
  objectIn,
  pick,
  StepArguments,
  type Values,
} from '@countersign/domain';
import { toJson } from '../json/json-text';
import { type Fault, listed } from '../tools/compile-schema';
import type { OfferedWrite } from '../tools/offered-tool';
import { InvalidArgumentsError } from '../tools/tool-messages';

// A step's arguments can be checked in full only once its references have values.

/** Checks all but the references, and answers with the arguments to store: those given, and the defaults. */
export function checkAroundReferences(
  { tool, input }: OfferedWrite,
  args: StepArguments,
): JsonObject {
  const open = args.references.map(({ at }) => at.join('.'));
  const all = input.faultsIn(args.withStandIns());
  const undecided = all
    .filter(({ path, isChoice }) => isChoice && open.some((it) => isWithin(it, path)))
    .map(({ path }) => path);
  const isExcused = ({ path }: Fault): boolean =>
    open.includes(path) || undecided.some((choice) => isWithin(path, choice));
  const faults = all.filter((it) => !isExcused(it) && !it.isChoice);
  const [choice] = all.filter((it) => !isExcused(it));
  if (choice) {
    const shown = (faults.length > 0 ? faults : [choice]).map(
      ({ path, message }): [string, string] => [path, message],
    );
    throw new InvalidArgumentsError(`Invalid arguments for ${tool.name}: ${listed(shown)}`);
  }
  const given = args.filled();
  const missing = pick(
    objectIn(input.jsonSchema.properties),
    (name) => !Object.hasOwn(given, name),
  );
  const defaults = Object.keys(missing).map((name) => [name, input.member(name, undefined)]);
  return { ...(toJson(Object.fromEntries(defaults)) as JsonObject), ...given };
}

/** Stored arguments as their tool is given them for a preview, with a stand-in for each reference. */
export function argumentsToPreview({ input }: OfferedWrite, stored: JsonObject): JsonObject {
  const args = new StepArguments(stored);
  const open = new Set(args.references.map(({ at: [name] }) => name));
  const members = Object.entries(args.withStandIns()).map(([name, value]) => [
    name,
    open.has(name) ? value : input.member(name, value),
  ]);
  return toJson(Object.fromEntries(members)) as JsonObject;
}

/** Fills in the references that have values. A number becomes text where the tool takes no number. */
export function withValuesFilled(
  { input }: OfferedWrite,
  stored: JsonObject,
  values: Values,
): JsonObject {
  const args = new StepArguments(stored);
  const filled = args.filled(values);
  const misfits = new Set(input.faultsIn(filled).map(({ path }) => path));
  const toSpell = new Set(
    args.references
      .filter((it) => isNumber(values(it)))
      .filter((it) => misfits.has(it.at.join('.')) || typeof values(it) === 'bigint')
      .map(({ at }) => at.join('.')),
  );
  const spelt = (value: Json, path: readonly string[]): Json => {
    if (!isContainer(value)) return toSpell.has(path.join('.')) ? String(value) : value;
    let index = 0;
    return mapMembers(value, (it, key) => spelt(it, [...path, key ?? String(index++)]));
  };
  if (toSpell.size === 0) return filled;
  const asText = spelt(filled, []) as JsonObject;
  // If text is no better, the number's own fault says more.
  return input.faultsIn(asText).some(({ path }) => toSpell.has(path)) ? filled : asText;
}

function isNumber(value: Json | undefined): boolean {
  return typeof value === 'number' || typeof value === 'bigint' || value instanceof ExactNumber;
}

function isWithin(path: string, parent: string): boolean {
  return parent === '' || path === parent || path.startsWith(`${parent}.`);
}

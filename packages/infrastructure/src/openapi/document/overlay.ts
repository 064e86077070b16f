import { isJsonArray, isJsonObject, type Json, type JsonObject, textIn } from '@countersign/domain';
import { compile, type JSONPathQuery, type JSONValue } from 'json-p3';

type Mutable = Record<string | number, Json>;

interface Action {
  readonly target: JSONPathQuery;
  readonly update?: Json;
  readonly copy?: JSONPathQuery;
  readonly remove: boolean;
}

/** Unlike `structuredClone`, this separates the nodes that YAML aliases share. */
const copyOf = <Value extends Json>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;

/** An OpenAPI Overlay, 1.0 or 1.1. An error's message is a clause for the caller's own sentence. */
export class Overlay {
  private readonly actions: readonly Action[];
  private readonly matched = new Set<Action>();

  constructor(
    readonly label: string,
    { overlay, actions }: JsonObject,
  ) {
    if (!/^1\.[01](\.|$)/.test(textIn(overlay)))
      throw new Error('it has no `overlay: 1.0.0` or `1.1.0`');
    if (!isJsonArray(actions)) throw new Error('its `actions` is not a list');
    this.actions = actions.map(actionOf);
  }

  /** The places, from 1, of the actions whose targets no document has had. */
  get unmatched(): number[] {
    return this.actions.flatMap((action, at) => (this.matched.has(action) ? [] : [at + 1]));
  }

  applyTo(original: JsonObject): JsonObject {
    const root = copyOf(original);
    for (const [at, action] of this.actions.entries()) {
      try {
        if (apply(action, root)) this.matched.add(action);
      } catch (cause) {
        throw new Error(
          `action ${at + 1} of ${this.label} failed, since ${(cause as Error).message}`,
          { cause },
        );
      }
    }
    return root;
  }
}

function actionOf(given: Json, at: number): Action {
  const { target, update, copy, remove } = isJsonObject(given) ? given : ({} as JsonObject);
  if (update === undefined && copy === undefined && remove === undefined)
    throw new Error(`action ${at + 1} has none of update, copy and remove`);
  const pathIn = (key: string, text: Json | undefined): JSONPathQuery => {
    try {
      if (!textIn(text)) throw new Error('it is missing');
      return compile(textIn(text));
    } catch (cause) {
      throw new Error(
        `the ${key} of action ${at + 1} is not JSONPath (${(cause as Error).message})`,
        { cause },
      );
    }
  };
  return {
    target: pathIn('target', target),
    update,
    copy: copy === undefined ? undefined : pathIn('copy', copy),
    remove: remove === true,
  };
}

/** Returns whether the target matched anything. */
function apply({ target, update, copy, remove }: Action, root: JsonObject): boolean {
  const places = target.query(root as JSONValue).nodes.map(({ location }) => ({
    parent: location.slice(0, -1).reduce<Mutable>((node, key) => node[key] as Mutable, root),
    key: location.at(-1),
  }));
  if (places.length === 0) return false;
  if (remove) {
    // From the end of each list, so that one removal doesn't move the next.
    const rank = (key: unknown): number => (typeof key === 'number' ? key : -1);
    const removed = new Map<object, Set<unknown>>();
    for (const { parent, key } of places.sort((a, b) => rank(b.key) - rank(a.key))) {
      if (key === undefined) throw new Error("the whole document can't be removed");
      const keys = removed.get(parent) ?? new Set();
      if (keys.has(key)) continue;
      removed.set(parent, keys.add(key));
      if (Array.isArray(parent)) parent.splice(key as number, 1);
      else delete parent[key];
    }
    return true;
  }
  const sources = copy ? (copy.query(root as JSONValue).values() as Json[]) : [update];
  if (sources.length !== 1) throw new Error(`its copy matches ${sources.length} nodes, not one`);
  if (sources[0] === undefined) return true;
  const value = copyOf(sources[0]);
  for (const { parent, key } of places) {
    const node = key === undefined ? root : parent[key];
    if (isJsonObject(node) && !isJsonObject(value))
      throw new Error('only a mapping can update a mapping');
    const result = merged(node, isJsonArray(node) ? [copyOf(value)].flat() : copyOf(value));
    if (key !== undefined) parent[key] = result;
  }
  return true;
}

/** Mappings are merged and lists are joined, both in place. Any other value is replaced. */
function merged(node: Json | undefined, update: Json): Json {
  if (isJsonArray(node) && isJsonArray(update))
    for (const item of update) (node as Json[]).push(item);
  else if (isJsonObject(node) && isJsonObject(update)) {
    for (const [key, value] of Object.entries(update))
      if (key !== '__proto__') (node as Mutable)[key] = merged(node[key], value);
  } else return update;
  return node;
}

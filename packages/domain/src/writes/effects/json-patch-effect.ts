import { escapePathComponent } from 'fast-json-patch';
import { isJsonObject, type Json, type JsonObject, listIn, valueAt } from '../../kernel/json';
import type { AppliesJsonPatch } from '../write-facts';
import type { CompiledFacts, EffectRules, Path } from './effect-rules';
import * as http from './http-call';
import { jsonPatched, keysOf } from './json-patch';

/** The rules for a write whose body is a list of JSON Patch instructions. */
export function jsonPatchRules(effect: AppliesJsonPatch, { secret }: CompiledFacts): EffectRules {
  const patchIn = (args: JsonObject): readonly Json[] =>
    listIn(http.givenBody(effect.bodySchema, args));
  return {
    forecast(args, before, { isWriteOnly = false }) {
      const patch = patchIn(args);
      const after = jsonPatched(before, patch, { secret, isWriteOnly });
      return { after: http.withParameters(after, effect, args), touched: touchedBy(patch, before) };
    },

    // An instruction sets a secret if it writes that field, something inside it, or what holds it.
    setsSecret: (path, args) =>
      path[0] === http.PARAMETERS ||
      patchIn(args).some(
        (it) =>
          valueAt(it, ['op']) !== 'test' &&
          keysOf(valueAt(it, ['path'])).every((key, at) => (path[at] ?? key) === key),
      ),

    invert({ args, before, after, diff }) {
      if (diff.operation === 'CREATE') return http.deleteCall(effect.deletion, args);
      const patch = http.changedFields(before, after).map((field): JsonObject => {
        const path = field.path.map((key) => `/${escapePathComponent(key)}`).join('');
        if (field.oldValue === undefined) return { op: 'remove', path };
        return {
          op: field.newValue === undefined ? 'add' : 'replace',
          path,
          value: field.oldValue,
        };
      });
      return http.callWithBody(effect, args, patch);
    },
  };
}

/** The field that each instruction writes. A list is one field, whichever of its items is meant. */
function touchedBy(patch: readonly Json[], before: JsonObject): Path[] {
  const pointers = patch.flatMap((it) => {
    const [op, path, from] = ['op', 'path', 'from'].map((key) => valueAt(it, [key]));
    return op === 'test' ? [] : op === 'move' ? [from, path] : [path];
  });
  return [...new Set(pointers)].flatMap((pointer) => {
    const keys = keysOf(pointer);
    if (keys.length === 0) return Object.keys(before).map((name) => [name]);
    let [depth, value] = [1, valueAt(before, keys.slice(0, 1))];
    while (depth < keys.length && isJsonObject(value))
      value = valueAt(value, keys.slice(depth, ++depth));
    return [keys.slice(0, depth)];
  });
}

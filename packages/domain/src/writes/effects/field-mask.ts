import { nameOfPath } from '../../diffs/diff-field';
import type { ValueAtRisk } from '../../diffs/diff-preview';
import { type JsonObject, pick, sameJson, textIn, valueAt } from '../../kernel/json';
import { isBlank } from '../records/likeness';
import type { HttpCall } from '../write-facts';

// A parameter such as `update_mask` lists the fields that a write is to set. By that convention the
// API ignores the other given ones, and clears a listed one that isn't given.

/** The paths that the call's field mask lists, if it has one. */
export function fieldMaskOf({ parameters }: HttpCall, args: JsonObject): string[][] | undefined {
  const name = parameters.find((it) => /^(update|field)[_-]?mask$/i.test(it));
  const names = [valueAt(args, [name ?? ''])].flat().flatMap((it) => textIn(it).split(','));
  const paths = names.filter((it) => it !== '').map((it) => it.trim().split('.'));
  return paths.length > 0 && !names.includes('*') ? paths : undefined;
}

/** The given fields that the mask lets through, and what goes if the API does otherwise. */
export function underMask(
  mask: readonly string[][],
  fields: JsonObject,
  before: JsonObject,
): { heeded: JsonObject; atRisk: ValueAtRisk[] } {
  // Masks are often in snake case where the body is in camel case.
  const plain = (name = ''): string => name.replaceAll('_', '').toLowerCase();
  const heeded = pick(fields, (name) => mask.some(([first]) => plain(first) === plain(name)));
  const ignored = Object.keys(fields).filter(
    (it) => !Object.hasOwn(heeded, it) && !sameJson(fields[it], valueAt(before, [it])),
  );
  const cleared = mask
    .map(([first, ...rest]) => [
      Object.keys(before).find((it) => plain(it) === plain(first)) ?? '',
      ...rest,
    ])
    .filter((path) => valueAt(fields, path) === undefined && !isBlank(valueAt(before, path)));
  const atRisk = [...ignored.map((it) => [it]), ...cleared].map((path) => ({
    ...{ fieldName: nameOfPath(path), path },
    ...{ oldValue: valueAt(before, path), newValue: valueAt(fields, path) },
  }));
  return { heeded, atRisk };
}

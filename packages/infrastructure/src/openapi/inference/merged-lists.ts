import { type Json, type JsonObject, memoized, mergedBy, textIn } from '@countersign/domain';
import { membersOf } from '../document/declared-fields';
import type { OpenApiDocument } from '../document/document';

const DEEPEST = 12;
const MOST_NODES = 20_000;

const extension = (parts: readonly JsonObject[], name: RegExp): string =>
  textIn(parts.flatMap(Object.entries).find(([key]) => name.test(key as string))?.[1] as Json);

/** By dotted path, the lists of a record that its schema says a strategic merge patch merges. */
export const mergedListsOf = memoized((schema: JsonObject, document: OpenApiDocument) => {
  const lists = new Map<string, string>();
  const queue: { node: Json; path: string[] }[] = [{ node: schema, path: [] }];
  for (const { node, path } of queue) {
    for (const [name, member] of membersOf(document, node)) {
      const [parts, own] = [document.partsOf(member), [...path, name]];
      const key = extension(parts, /^x-.*merge-key$/);
      if (extension(parts, /^x-.*patch-strategy$/).includes('merge') || key)
        lists.set(own.join('.'), key ? mergedBy([key]) : 'union');
      if (own.length < DEEPEST && queue.length < MOST_NODES)
        queue.push({ node: parts.find((it) => it.items)?.items ?? member, path: own });
    }
  }
  return lists;
});

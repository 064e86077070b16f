import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  withValues,
} from '@countersign/domain';
import { JsonResult, type ToolResult } from '../agents/agent-gateway';
import { parseJson, stringifyJson } from '../json/json-text';
import { ToolContent } from './content';
import { ToolError } from './tool-error';

/** The property in which a result says that it was cut. Output schemas are given it too. */
export const CUT_NOTE = '_truncated';
const NOTE_BYTES = 200;

export function errorResult(text: string): ToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}

/** A read tool's answer as both text and structured content, within the size limit. */
export function readResult(answer: unknown, maxBytes: number): ToolResult {
  if (typeof answer === 'string')
    return readResult(new ToolContent([{ type: 'text', text: answer }]), maxBytes);
  if (answer instanceof ToolContent) {
    const { content, structuredContent } = answer;
    const bytes = Math.max(sizeOf(content), sizeOf(structuredContent));
    if (bytes > maxBytes) throw tooLarge(bytes, maxBytes);
    return { content, structuredContent };
  }
  let structuredContent = isJsonObject(answer)
    ? answer
    : ({ result: answer ?? null } as JsonObject);
  let text = stringifyJson(structuredContent);
  if (text.length * 3 > maxBytes && Buffer.byteLength(text) > maxBytes) {
    structuredContent = cutToFit(parseJson(text) as JsonObject, maxBytes);
    text = stringifyJson(structuredContent);
  }
  return new JsonResult(structuredContent, text);
}

/** Drops items from the ends of the lists, the largest list first. */
function cutToFit(whole: JsonObject, maxBytes: number): JsonObject {
  const bytes = sizeOf(whole);
  let excess = bytes - maxBytes;
  const edits: { path: string[]; newValue: Json }[] = [];
  const notes: string[] = [];
  const lists = listsIn(whole, []).map((list) => ({ ...list, bytes: sizeOf(list.items) }));
  for (const { path, items } of lists.sort((a, b) => b.bytes - a.bytes)) {
    if (excess <= 0) break;
    excess += NOTE_BYTES + sizeOf(path);
    let kept = items.length;
    while (kept > 0 && excess > 0) excess -= sizeOf(items[--kept]) + (kept > 0 ? 1 : 0);
    edits.push({ path, newValue: items.slice(0, kept) });
    notes.push(`${path.join('.')} was cut to its first ${kept} of ${items.length} items.`);
  }
  if (excess > 0) throw tooLarge(bytes, maxBytes);
  const note = `${notes.join(' ')} Narrow the request, or ask for the rest from there.`;
  return withValues(whole, [...edits, { path: [CUT_NOTE], newValue: note }]);
}

function listsIn(value: Json, path: string[]): { path: string[]; items: readonly Json[] }[] {
  if (isJsonArray(value)) return [{ path, items: value }];
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => listsIn(member, [...path, key]));
}

export function sizeOf(value: unknown): number {
  return Buffer.byteLength(stringifyJson(value));
}

function tooLarge(bytes: number, maxBytes: number): ToolError {
  return new ToolError(
    `The answer is ${bytes} bytes, over the limit of ${maxBytes}, and has no list to cut. Ask for less.`,
  );
}

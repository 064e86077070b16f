import {
  DEEPEST_JSON,
  type FieldSet,
  isDeeperThan,
  isJsonObject,
  type Json,
  maskRead,
  ToolError,
} from '@countersign/domain';
import { isPlainJson, jsonIn, stringifyJson, toJson } from '../json/json-text';
import { type ContentBlock, ToolContent } from './content';

/** What a read tool or a resource answered, as the agent may see it. */
export function maskedAnswer(answer: unknown, secretFields: FieldSet): Json | ToolContent {
  if (!(answer instanceof ToolContent)) return maskedValue(answer, secretFields);
  const { content, structuredContent } = answer;
  return new ToolContent(
    content.map((block) => maskedBlock(block, secretFields)),
    structuredContent && (maskedValue(structuredContent, secretFields) as object),
  );
}

function maskedBlock(block: ContentBlock, secretFields: FieldSet): ContentBlock {
  if (block.type === 'text') return { ...block, text: maskedText(block.text, secretFields) };
  if (block.type !== 'resource' || !('text' in block.resource)) return block;
  const text = maskedText(block.resource.text, secretFields);
  return { ...block, resource: { ...block.resource, text } };
}

function maskedValue(value: unknown, secretFields: FieldSet): Json {
  if (typeof value === 'string') return maskedText(value, secretFields);
  if (isPlainJson(value, DEEPEST_JSON)) return maskedButForCursor(value, secretFields);
  return maskedJson(toJson(value), secretFields);
}

/** MCP servers often answer with JSON as text. */
function maskedText(text: string, secretFields: FieldSet): string {
  const json = jsonIn(text);
  if (json === undefined) return maskRead(text, secretFields) as string;
  const masked = maskedJson(json, secretFields);
  return masked === json ? text : stringifyJson(masked);
}

function maskedJson(json: Json, secretFields: FieldSet): Json {
  if (isDeeperThan(json, DEEPEST_JSON))
    throw new ToolError(
      `The answer is nested more than ${DEEPEST_JSON} deep, so it can't be checked for secrets.`,
    );
  return maskedButForCursor(json, secretFields);
}

function maskedButForCursor(json: Json, secretFields: FieldSet): Json {
  if (!isJsonObject(json) || json._nextPage === undefined) return maskRead(json, secretFields);
  // A cursor is often named as a token, and the agent has to send it back.
  return { ...(maskRead(json, secretFields) as object), _nextPage: json._nextPage };
}

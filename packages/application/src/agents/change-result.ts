import type { ChangeJson, DiffFieldJson, StepJson } from '@countersign/contracts';
import { stringifyJson } from '../json/json-text';
import { CHANGE, type ToolResult } from '../tools/tool-messages';
import { roomIn, sizeOf } from '../tools/tool-result';
import { inBrief } from './brief-changes';
import { messageAbout } from './change-words';

/** A change as a tool's result: as text for a model, and as structured content for a program. */
export function changeResult(whole: ChangeJson, maxBytes: number): ToolResult {
  const result = resultOf(whole);
  // A task repeats the message beside the result.
  const bytes = sizeOf(result) + sizeOf(result.structuredContent.message);
  return bytes <= roomIn(maxBytes) ? result : resultOf(inBrief(whole));
}

function resultOf(
  change: ChangeJson,
): ToolResult & { structuredContent: { change: ChangeJson; message: string } } {
  const message = messageAbout(change);
  const lines = [
    ...fieldLines('Corrected', change.corrections),
    ...(change.plan ? planLines(change) : writeLines(change)),
  ];
  return {
    content: [{ type: 'text', text: [message, '', ...lines].join('\n') }],
    structuredContent: { change, message },
    [CHANGE]: change,
  };
}

function planLines({ steps = [], shortened }: ChangeJson): string[] {
  // Only a step that was asked for by name still has its arguments.
  const asked = steps.find((step) => step.arguments);
  if (asked)
    return [
      stepLine(asked),
      ...[asked.outcome?.summary ?? [], asked.warnings ?? []].flat(),
      ...writeLines(asked),
    ];
  return [
    ...steps.map(stepLine),
    ...(shortened ? ["For one step's diff and result, call get_change with `step`."] : []),
  ];
}

function stepLine({ name, toolName, status, diff }: StepJson): string {
  return `${name}: ${status}, ${toolName} ${recordOf(diff)}`.trimEnd();
}

function writeLines({ diff, outcome }: ChangeJson | StepJson): string[] {
  return [
    `${diff.operation} ${diff.entityType} ${recordOf(diff)}`.trimEnd(),
    // A delete's fields are all that its record held.
    ...(diff.operation === 'DELETE' ? [] : diff.changedFields.map(fieldLine)),
    ...fieldLines('Moved since the preview', outcome?.moved),
    ...fieldLines('Not as approved', outcome?.differences),
    ...(outcome?.result === undefined ? [] : [`Result: ${stringifyJson(outcome.result)}`]),
  ];
}

/** It is quoted, as values are, so that no text of an API's can pass for a line of ours. */
function recordOf({ entityId, entityKey }: ChangeJson['diff']): string {
  const name = entityId ?? entityKey;
  return name === undefined ? '' : JSON.stringify(name);
}

function fieldLines(heading: string, fields: readonly DiffFieldJson[] = []): string[] {
  return fields.length > 0 ? [`${heading}:`, ...fields.map(fieldLine)] : [];
}

function fieldLine({ fieldName, oldValue, newValue, oldValueUnknown }: DiffFieldJson): string {
  const old = oldValueUnknown
    ? '(unknown) → '
    : oldValue === undefined
      ? ''
      : `${stringifyJson(oldValue)} → `;
  const name = JSON.stringify(fieldName).slice(1, -1);
  return `  ${name}: ${old}${newValue === undefined ? '(absent)' : stringifyJson(newValue)}`;
}

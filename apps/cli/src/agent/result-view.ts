import type { Change, McpClient } from '@countersign/client';
import { visibleText } from '@countersign/domain';
import { countsInWords } from '../changes/plan-view';
import { facts } from '../terminal/table';
import { inertJson, inline } from '../terminal/text';

type Tools = Awaited<ReturnType<McpClient['listTools']>>;
type Result = Awaited<ReturnType<McpClient['callTool']>>;

export function drawTools(tools: Tools): string {
  const lines = tools.flatMap(({ name, description, inputSchema, annotations }) => {
    const args = Object.keys(inputSchema.properties ?? {}).map((arg) =>
      inputSchema.required?.includes(arg) ? arg : `${arg}?`,
    );
    const title = `${name}(${args.join(', ')})${annotations?.readOnlyHint ? '  read-only' : ''}`;
    const summary = description?.trim().split('\n')[0];
    return summary ? [inline(title), `    ${inline(summary)}`] : [inline(title)];
  });
  return lines.join('\n') || 'None.';
}

export function drawResult({ content, structuredContent }: Result): string {
  if (content.length === 0 && structuredContent) return inertJson(structuredContent);
  return content
    .map((part) => {
      if (part?.type === 'text') return visibleText(String(part.text).replaceAll('\r\n', '\n'));
      return part?.type === 'image' || part?.type === 'audio'
        ? inline(`[${part.type}, ${part.mimeType}: add --json for its data]`)
        : inertJson(part);
    })
    .join('\n');
}

export function drawEnding(change: Change): string {
  const { id, status, rejectionReason, supersededBy, outcome, plan } = change;
  return [
    inline(`Change ${id}: ${status}`),
    ...facts({
      Reason: rejectionReason,
      Outcome: outcome?.summary,
      Steps: plan && countsInWords(plan),
      'Superseded by': supersededBy,
      'The API said': outcome?.result === undefined ? undefined : inertJson(outcome.result),
    }),
  ].join('\n');
}

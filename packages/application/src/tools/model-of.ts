import { copyJson, type JsonObject, memoized, WriteModel } from '@countersign/domain';
import { toJson } from '../json/json-text';
import { GeneratedWriteTool, recordAccessOf } from './generated-write-tool';
import type { WriteTool } from './write-tool';

/** The model of a tool's write, with the facts that the tool declares and none that were learned. */
export const modelOf = memoized((tool: WriteTool): WriteModel => {
  const { operation, entityType, guardFields, volatileFields, displayNames } = tool;
  return new WriteModel(
    {
      ...{ operation, entityType, guardFields, volatileFields, displayNames },
      secretFields: tool.secretFields,
      plainFields: tool.plainFields,
      hasRead: tool.read !== undefined || recordAccessOf(tool) !== undefined,
      effect: tool instanceof GeneratedWriteTool ? tool.effect : { kind: 'arguments' },
    },
    {
      entityId: (args) => {
        const id = tool.entityId && String(tool.entityId(args));
        return id === '' && tool.operation === 'CREATE' ? undefined : id;
      },
      entityKey: (record, args) => tool.entityKey?.(record, args),
      isUnreadable: (path, record) => tool.isUnreadable?.(path, record),
      setsSecret: (path, args) => tool.setsSecret?.(path, args),
      invert({ args, before, after, result }) {
        const call = tool.undo?.(copyJson({ args, before, after, result }));
        return call && { toolName: call.tool, args: toJson(call.args) as JsonObject };
      },
    },
  );
});

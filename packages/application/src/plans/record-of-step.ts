import {
  idIn,
  type JsonObject,
  type Reference,
  sameJson,
  standInFor,
  standInsIn,
  withStandInsDecoded,
  withValues,
} from '@countersign/domain';
import { modelOf } from '../tools/model-of';
import type { WriteTool } from '../tools/write-tool';

/** A call whose arguments may hold stand-ins. */
export interface StepCall {
  readonly tool: WriteTool;
  readonly args: JsonObject;
}

/** The record that a step is about. Steps with the same `key` build on each other. */
export function recordOfStep({
  tool,
  args,
}: StepCall): { key: string; references: Reference[] } | undefined {
  const id = withStandInsDecoded(modelOf(tool).entityIdOf(args));
  if (id === undefined) return undefined;
  return { key: JSON.stringify([tool.apis, tool.entityType, id]), references: standInsIn(id) };
}

/** Whether a call's address, which holds this reference, is that of the very record that `maker` creates. */
export function isAddressOfCreated(
  { tool, args }: StepCall,
  reference: Reference,
  maker: StepCall,
): boolean {
  if (tool.entityType !== maker.tool.entityType || tool.apis?.join() !== maker.tool.apis?.join())
    return false;
  const { address } = modelOf(tool).finder ?? {};
  const argument =
    address?.argument ?? Object.keys(args).find((it) => args[it] === standInFor(reference));
  if (argument === undefined || args[argument] !== standInFor(reference)) return false;
  // A reply also holds the ids of other records, such as its parent's.
  const reply = withValues({}, [{ path: reference.path.split('.'), newValue: 'its id' }]);
  const isElsewhere = (name: string): boolean =>
    name !== argument && name in maker.args && !sameJson(maker.args[name], args[name]);
  return (
    idIn(reply, argument, address?.path) !== undefined && !address?.arguments.some(isElsewhere)
  );
}

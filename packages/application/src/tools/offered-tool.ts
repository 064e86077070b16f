import {
  canonicalJson,
  type Credentials,
  digest,
  type FieldSet,
  isJsonObject,
  type JsonObject,
  type Step,
  secretFieldsOf,
} from '@countersign/domain';
import { z } from 'zod';
import { credentialsOf } from '../apis/credentials';
import { addressOf, downstreamOf, type Settings } from '../ports/settings';
import { type CompiledSchema, compileSchema } from './compile-schema';
import { GeneratedWriteTool, recordAccessOf } from './generated-write-tool';
import { portableSchema, unportableName } from './portable-schema';
import type { PlanTool } from './plan-tool';
import type { ReadTool } from './read-tool';
import type { ToolListing } from './tool-messages';
import { CUT_NOTE } from './tool-result';
import type { WriteTool } from './write-tool';

interface Offered {
  readonly listing: ToolListing;
  readonly input: CompiledSchema;
}

export interface OfferedRead extends Offered {
  readonly access: 'read';
  readonly tool: ReadTool;
  readonly output?: CompiledSchema;
  readonly secretFields: FieldSet;
}

export interface OfferedWrite extends Offered {
  readonly access: 'write';
  readonly tool: WriteTool;
  /** A digest of the tool's schema and its APIs' addresses, and after a dot, one of its `route`. */
  readonly binding: string;
  /** The gateway's own, for the tool's APIs. A record may hold them, but no copy that is shown. */
  readonly credentials: Credentials;
}

export interface OfferedPlan extends Offered {
  readonly access: 'plan';
  readonly tool: PlanTool;
}

/** A tool with its schemas compiled. */
export type OfferedTool = OfferedRead | OfferedWrite | OfferedPlan;

/** The argument that every write tool takes, and that the gateway keeps for itself. */
export const REVIEW_ARGUMENT = compileSchema(
  z.object({
    why: z.string().max(2000).optional().describe('Your reason, for the reviewer.'),
    taskId: z.string().max(200).optional().describe('A label that groups the changes of one task.'),
    repeat: z.boolean().optional().describe('Create again what was created minutes ago.'),
  }),
  'input',
);

export function offerRead(tool: ReadTool): OfferedRead {
  const input = compileSchema(tool.input, 'input');
  const output = tool.output && compileSchema(tool.output, 'output');
  const listing = {
    name: tool.listedAs ?? tool.name,
    description: tool.description,
    inputSchema: listedInput(input),
    outputSchema:
      output && withProperty(portableSchema(output.jsonSchema), CUT_NOTE, { type: 'string' }),
    annotations: { readOnlyHint: true },
  };
  return { access: 'read', tool, input, output, listing, secretFields: secretFieldsOf(tool) };
}

export function offerWrite(tool: WriteTool, settings: Settings): OfferedWrite {
  const { operation } = tool;
  if (tool.read && !tool.entityId) throw new Error('it has `read`, so it needs `entityId` too');
  if (operation === 'UPSERT' && !tool.read && !recordAccessOf(tool))
    throw new Error('an UPSERT needs `read`');
  const input = compileSchema(tool.input, 'input');
  const approver = settings.policies.some(({ action }) => action === 'approve')
    ? "A person must approve it, unless one of the team's rules does so at once."
    : 'A person must approve it.';
  const listing = {
    name: tool.listedAs ?? tool.name,
    description: `${tool.description}\n\nThis only proposes the write. ${approver}`,
    inputSchema: withProperty(listedInput(input), '_review', REVIEW_ARGUMENT.jsonSchema),
    annotations: { readOnlyHint: false, destructiveHint: operation !== 'CREATE' },
  };
  const addresses = tool.apis?.map((name) => addressOf(downstreamOf(settings, name)));
  const route = tool instanceof GeneratedWriteTool ? tool.route : undefined;
  const pinned = [[operation, withoutProse(input.jsonSchema), addresses], route];
  const binding = pinned.flatMap((it) => (it ? [digest(canonicalJson(it))] : [])).join('.');
  const credentials = credentialsOf(settings, tool.apis);
  return { access: 'write', tool, input, listing, binding, credentials };
}

export function offerPlan(tool: PlanTool): OfferedPlan {
  const input = compileSchema(tool.input, 'input');
  const listing = {
    name: tool.listedAs ?? tool.name,
    description: `${tool.description}\n\nThis only proposes a plan of writes, which is reviewed as a whole.`,
    inputSchema: withProperty(listedInput(input), '_review', REVIEW_ARGUMENT.jsonSchema),
    annotations: { readOnlyHint: false, destructiveHint: true },
  };
  return { access: 'plan', tool, input, listing };
}

/** Whether a tool would still send what was previewed for this step. */
export function isAsPreviewed(
  offered: OfferedWrite | undefined,
  step: Step,
): offered is OfferedWrite {
  if (offered?.binding === step.binding) return true;
  if (!offered?.binding.startsWith(`${step.binding}.`)) return false;
  // Format 1 stored no digest of the route, but an imported tool's diff names its path.
  const { entityId, entityKey, afterData } = step.diff;
  const { tool } = offered;
  return entityId === undefined
    ? entityKey === tool.entityKey?.(afterData ?? {}, step.arguments)
    : entityId === tool.entityId?.(step.arguments);
}

function listedInput(input: CompiledSchema): JsonObject {
  const schema = portableSchema(input.jsonSchema);
  const name = unportableName(schema);
  if (name === undefined) return { properties: {}, ...schema };
  throw new Error(`some clients refuse the argument name ${JSON.stringify(name)}`);
}

function withProperty(schema: JsonObject, name: string, property: JsonObject): JsonObject {
  const properties = isJsonObject(schema.properties) ? schema.properties : {};
  return { ...schema, properties: { ...properties, [name]: property } };
}

/** Rewording a description must not strand the changes that wait. Nor must a default of "now". */
function withoutProse(schema: JsonObject): unknown {
  const isProse = (key: string, value: unknown): boolean =>
    (key === 'description' || key === 'title' || key === 'default') && !isJsonObject(value);
  return JSON.parse(
    JSON.stringify(schema, (key, value: unknown) =>
      isProse(key, value) ? undefined : typeof value === 'bigint' ? String(value) : value,
    ),
  );
}

import {
  type AgentGateway,
  type Call,
  CHANGE,
  InvalidArgumentsError,
  IS_PROPOSAL,
  type ToolListing,
  type ToolResult,
} from '@countersign/application';
import { CountersignError, isJsonObject, type JsonObject, memoized } from '@countersign/domain';
import type {
  Implementation,
  InitializeResult,
  ServerCapabilities,
} from '@modelcontextprotocol/server';
import { SerializedResult } from './frame';
import { type Era, NEWEST_LEGACY_VERSION, type Revision, versionsOf } from './revisions';
import { invalidParams, quoted, RpcCode, RpcError } from './rpc-error';
import { declaresTasks, taskOf, Tasks, TASKS_EXTENSION } from './tasks';

export interface Method {
  /** The only era that has it, if not both. */
  readonly era?: Era;
  /** The parameter that the `Mcp-Name` header repeats. */
  readonly nameParam?: string;
  /** Whether its modern result says how it may be cached. */
  readonly cacheable?: boolean;
  run(params: JsonObject, call: Call, revision: Revision): object | Promise<object>;
}

const capabilities: ServerCapabilities = { tools: {}, resources: {}, prompts: {} };

const instructions =
  'Read tools answer at once. A write tool writes nothing: it proposes a change, which a person ' +
  'approves or rejects after seeing its diff. Give the user the link to the change, and do not ' +
  'say that it is done until get_change reports Applied. Do not propose it again while it waits. ' +
  'Send a job of several writes as one call of propose_plan.';

/** Every method that `/mcp` serves, for all revisions. */
export function methodTable(
  gateway: AgentGateway,
  serverInfo: Implementation,
): ReadonlyMap<string, Method> {
  const toolList = memoized((tools: readonly ToolListing[]) => new SerializedResult({ tools }));

  const tasks = new Tasks(gateway);
  const taskMethod = (verb: 'get' | 'cancel' | 'update'): Method => ({
    era: 'modern',
    nameParam: 'taskId',
    run: (params, call) => tasks[verb](params, call),
  });

  const methods: Record<string, Method> = {
    initialize: {
      era: 'legacy',
      run: (params): InitializeResult => {
        const known = versionsOf('legacy').find((version) => version === params.protocolVersion);
        const protocolVersion = known ?? NEWEST_LEGACY_VERSION;
        return { protocolVersion, capabilities, serverInfo, instructions };
      },
    },
    ping: { era: 'legacy', run: () => ({}) },
    'server/discover': {
      era: 'modern',
      cacheable: true,
      run: () => ({
        supportedVersions: versionsOf('modern'),
        capabilities: { ...capabilities, extensions: { [TASKS_EXTENSION]: {} } },
        instructions,
      }),
    },
    'tools/list': {
      cacheable: true,
      run: (_, { caller }) => toolList(gateway.listTools(caller)),
    },
    'tools/call': {
      nameParam: 'name',
      run: (params, call, revision) =>
        gateway.callTool(textParam(params, 'name'), argumentsOf(params), call).then(
          (result) => {
            const change =
              result[IS_PROPOSAL] &&
              revision.era === 'modern' &&
              declaresTasks(params) &&
              result[CHANGE];
            return change ? { ...taskOf(change, result), resultType: 'task' } : result;
          },
          (error: unknown) => argumentFault(error, revision),
        ),
    },
    'tasks/get': taskMethod('get'),
    'tasks/cancel': taskMethod('cancel'),
    'tasks/update': taskMethod('update'),
    'resources/list': {
      cacheable: true,
      run: async (_, call) => ({ resources: await gateway.listResources(call) }),
    },
    'resources/templates/list': {
      cacheable: true,
      run: (_, { caller }) => ({ resourceTemplates: gateway.listResourceTemplates(caller) }),
    },
    'resources/read': {
      nameParam: 'uri',
      cacheable: true,
      run: async (params, call, { era }) => {
        const uri = textParam(params, 'uri');
        try {
          return { contents: await gateway.readResource(uri, call) };
        } catch (error) {
          if (!(error instanceof CountersignError && error.code === 'not_found')) throw error;
          const code = era === 'legacy' ? RpcCode.resourceNotFound : RpcCode.invalidParams;
          throw new RpcError(200, code, error.message, { uri });
        }
      },
    },
    'prompts/list': {
      cacheable: true,
      run: (_, { caller }) => ({ prompts: gateway.listPrompts(caller) }),
    },
    'prompts/get': {
      nameParam: 'name',
      run: (params, call) =>
        gateway.getPrompt(textParam(params, 'name'), textArgumentsOf(params), call),
    },
  };
  return new Map(Object.entries(methods));
}

function argumentFault(error: unknown, revision: Revision): ToolResult {
  if (!(error instanceof InvalidArgumentsError && revision.argumentFaultsAreResults)) throw error;
  return { content: [{ type: 'text', text: error.message }], isError: true };
}

function textParam(params: JsonObject, key: string): string {
  const value = params[key];
  if (typeof value !== 'string') throw invalidParams(`${key} is required, as a string`);
  return value;
}

function argumentsOf(params: JsonObject): JsonObject {
  const value = params.arguments ?? {};
  if (!isJsonObject(value)) throw invalidParams('arguments must be an object');
  return value;
}

function textArgumentsOf(params: JsonObject): Record<string, string> {
  const args = argumentsOf(params);
  const wrong = Object.keys(args).find((key) => typeof args[key] !== 'string');
  if (wrong !== undefined) throw invalidParams(`the argument ${quoted(wrong)} must be a string`);
  return args as Record<string, string>;
}

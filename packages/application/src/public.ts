// The names that modules are written against. The package publishes them, so they are for ever.
export type { ReadClient, WriteClient } from './apis/api-client';
export { ApiError } from './apis/api-error';
export { parallel } from './apis/parallel';
export { type Plan, type PlannedStep, PlanTool } from './tools/plan-tool';
export { Prompt, type PromptMessage } from './tools/prompt';
export { Resource } from './tools/resource';
export { type ContentBlock, ToolContent } from './tools/content';
export { ReadTool } from './tools/read-tool';
export type { ArgumentsOf, JsonSchema } from './tools/schema';
export type { ApplyContext, PreviewContext, ToolContext } from './tools/tool-context';
export { ToolError } from '@countersign/domain';
export { ToolsModule } from './tools/tools.module';
export {
  type AppliedWrite,
  type ApprovedWrite,
  type UndoCall,
  WriteTool,
} from './tools/write-tool';

import * as wire from '@countersign/contracts';
import { DescribeRoutes, jsonContent } from '@countersign/rest-docs';
import { applyDecorators, HttpCode } from '@nestjs/common';
import { z } from 'zod';
import { ExactJson } from './exact-json';

/** The wire types that have a name in the OpenAPI document. */
const REPLIES = {
  Account: wire.AccountJson,
  Applies: wire.AppliesJson,
  AuditEntry: wire.AuditEntryJson,
  AuditProof: wire.AuditProofJson,
  AuditVerification: wire.AuditVerificationJson,
  Call: wire.CallJson,
  Change: wire.ChangeJson,
  Channel: wire.ChannelJson,
  CreatedKey: wire.CreatedKeyJson,
  CreatedToken: wire.CreatedTokenJson,
  Delivery: wire.DeliveryJson,
  Diff: wire.DiffJson,
  DiffField: wire.DiffFieldJson,
  Forgotten: wire.ForgottenJson,
  Freshness: wire.FreshnessJson,
  Grant: wire.GrantJson,
  GrantAnswer: wire.GrantAnswerJson,
  GrantRequest: wire.GrantRequestJson,
  InvitedPerson: wire.InvitedPersonJson,
  Key: wire.KeyJson,
  LinkedPerson: wire.PersonJson.extend({ signInUrl: z.string() }),
  Model: wire.ModelJson,
  ModelExport: wire.ModelExportJson,
  Nothing: z.object({}),
  Outcome: wire.OutcomeJson,
  Person: wire.PersonJson,
  Policy: wire.PolicyConfig,
  PolicyTest: wire.PolicyTestJson,
  Problem: wire.Problem,
  Proposer: wire.ProposerJson,
  Pruned: wire.PruneJson,
  Reloaded: wire.ReloadJson,
  Resealed: wire.ResealJson,
  Review: wire.ReviewJson,
  Session: wire.SessionJson,
  SignInOptions: wire.SignInOptionsJson,
  Tenant: wire.TenantJson,
  Token: wire.TokenJson,
  Tool: wire.ToolJson,
  UndoCheck: wire.UndoCheckJson,
};

type SchemaName = keyof typeof REPLIES;

const uri = (name: string): string => `#/components/schemas/${name}`;

export function schemaOf(name: SchemaName): { $ref: string } {
  return { $ref: uri(name) };
}

export function replySchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(REPLIES)) registry.add(schema, { id });
  // With `input`, an object may have more fields, so that a later release can add some.
  const { schemas } = z.toJSONSchema(registry, { target: 'openapi-3.0', io: 'input', uri });
  return Object.fromEntries(Object.entries(schemas).map(([id, { $id, ...rest }]) => [id, rest]));
}

function pageOf(name: SchemaName): object {
  const items = { type: 'array', items: schemaOf(name) };
  return { type: 'object', properties: { items, nextCursor: { type: 'string', nullable: true } } };
}

/** Sets a route's status, and describes it. A name in brackets is a page of those. */
export function Answers(
  summary: string,
  reply: SchemaName | [SchemaName],
  status = 200,
): MethodDecorator {
  const content = jsonContent(Array.isArray(reply) ? pageOf(reply[0]) : schemaOf(reply));
  const responses = { [status]: { description: summary, content } };
  return applyDecorators(ExactJson(), HttpCode(status), DescribeRoutes({ summary, responses }));
}

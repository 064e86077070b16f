import {
  DiffPreview,
  type DiffPreviewProps,
  FieldSet,
  type Json,
  type JsonObject,
  type PendingChange,
  Secrets,
  type SentRequest,
  type WriteRequest,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { parseJson, stringifyJson } from '../json/json-text';
import { Sealer } from '../ports/sealer';
import type { WriteTool } from '../tools/write-tool';

/** What a change proposes, secrets included. */
export interface Plan {
  readonly args: JsonObject;
  readonly diff: DiffPreview;
}

export function secretsOf(tool: WriteTool, ...sources: Json[]): Secrets {
  return new Secrets(new FieldSet(tool.secretFields), sources);
}

export function secretsOfPlan(tool: WriteTool, { args, diff }: Plan, ...more: Json[]): Secrets {
  return secretsOf(tool, args, diff.beforeData, diff.toJSON().afterData, ...more);
}

/** Keeps the secrets of a change sealed, beside the masked copy that everyone sees. */
@Injectable()
export class ProposalVault {
  constructor(private readonly sealer: Sealer) {}

  sealPlan(tenantId: string, tool: WriteTool, plan: Plan): Plan & { sealed?: string } {
    // By field alone. The agent chooses the secret's value, so to hide that value wherever it occurs
    // would let it hide other fields from the reviewer, and test guesses at the old one.
    const secrets = secretsOf(tool);
    const diff = plan.diff.toJSON();
    if (secrets.fields.valuesIn([plan.args, diff.beforeData, diff.afterData]).length === 0)
      return plan;
    const sealed = this.sealer.seal(tenantId, stringifyJson({ args: plan.args, diff }));
    return { args: secrets.mask(plan.args), diff: plan.diff.masked(secrets), sealed };
  }

  openPlan(change: PendingChange): Plan {
    const { sealed, arguments: args } = change.snapshot;
    if (sealed === undefined) return { args, diff: change.diff };
    const plan = this.open<{ args: JsonObject; diff: DiffPreviewProps }>(change, sealed);
    return { args: plan.args, diff: DiffPreview.fromJSON(plan.diff) };
  }

  sealRequest(
    tenantId: string,
    request: WriteRequest,
    secrets: Secrets,
  ): Omit<SentRequest, 'repeatable'> {
    if (secrets.fields.isEmpty) return { shown: request };
    const { body, headers, path } = request;
    const isJson = body !== undefined && headers['content-type']?.includes('json');
    const shown = {
      ...request,
      path: secrets.scrub(path),
      headers: secrets.mask(headers),
      body: isJson ? stringifyJson(secrets.mask(parseJson(body))) : body && secrets.scrub(body),
    };
    const text = stringifyJson(request);
    return stringifyJson(shown) === text
      ? { shown }
      : { shown, sealed: this.sealer.seal(tenantId, text) };
  }

  openRequest(change: PendingChange, { shown, sealed }: SentRequest): WriteRequest {
    return sealed === undefined ? shown : this.open(change, sealed);
  }

  private open<Value>({ tenantId }: PendingChange, sealed: string): Value {
    return parseJson(this.sealer.open(tenantId, sealed)) as Value;
  }
}

import {
  DiffPreview,
  type DiffPreviewProps,
  type Json,
  type JsonObject,
  type Step,
  type StoredWrite,
  type PlannedWrite,
  Secrets,
  type SentRequest,
  type WriteRequest,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { parseJson, stringifyJson } from '../json/json-text';
import { Sealer } from '../ports/sealer';
import { modelOf } from '../tools/model-of';
import { Registry } from '../tools/registry';
import type { WriteTool } from '../tools/write-tool';
import { shownRequest } from './shown-request';

export function secretsOf(tool: WriteTool, ...sources: Json[]): Secrets {
  return new Secrets(modelOf(tool).facts.secret, sources);
}

export function secretsOfWrite(tool: WriteTool, write: PlannedWrite, ...more: Json[]): Secrets {
  return modelOf(tool).secretsOf(write, ...more);
}

/** Keeps the secrets of a change sealed, beside the masked copy that everyone sees. */
@Injectable()
export class ProposalVault {
  constructor(
    private readonly sealer: Sealer,
    private readonly registry: Registry,
  ) {}

  sealWrite(tenantId: string, tool: WriteTool, { args, diff }: PlannedWrite): StoredWrite {
    // By field alone. The agent chooses the secret's value, so to hide that value wherever it occurs
    // would let it hide other fields from the reviewer, and test guesses at the old one.
    const credentials = this.registry.writeTool(tool.name)?.credentials;
    const secrets = new Secrets(modelOf(tool).facts.secret, null, credentials);
    const masked = diff.masked(secrets);
    const shown = { arguments: secrets.mask(args), diff: masked.toJSON() };
    if (shown.arguments === args && masked === diff) return shown;
    const whole = stringifyJson({ args, diff: diff.toJSON() });
    return { ...shown, sealed: this.sealer.seal(tenantId, whole) };
  }

  /** A step's call and diff, secrets included. */
  openWrite(tenantId: string, step: Step): PlannedWrite {
    const credentials = this.registry.writeTool(step.toolName)?.credentials;
    const { args, diff } =
      step.sealed === undefined
        ? { args: step.arguments, diff: step.diff }
        : this.open<{ args: JsonObject; diff: DiffPreviewProps }>(tenantId, step.sealed);
    return { args, diff: DiffPreview.fromJSON(diff), credentials };
  }

  sealRequest(
    tenantId: string,
    request: WriteRequest,
    secrets: Secrets,
  ): Omit<SentRequest, 'repeatable'> {
    const shown = shownRequest(request, secrets);
    const { path, headers, body } = request;
    if (shown.path === path && shown.headers === headers && shown.body === body) return { shown };
    return { shown, sealed: this.sealer.seal(tenantId, stringifyJson(request)) };
  }

  openRequest(tenantId: string, { shown, sealed }: SentRequest): WriteRequest {
    return sealed === undefined ? shown : this.open(tenantId, sealed);
  }

  private open<Value>(tenantId: string, sealed: string): Value {
    return parseJson(this.sealer.open(tenantId, sealed)) as Value;
  }
}

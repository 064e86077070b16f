import type { Obstacle } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Origin } from '../apis/api-transport';
import { HeldTokens } from '../proposers/held-tokens';
import type { OfferedWrite } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import type { Lease } from './lease';

/** Finds the tool of an approved step, if its proposer can still call it. */
@Injectable()
export class ToolCheck {
  constructor(
    private readonly registry: Registry,
    private readonly tokens: HeldTokens,
  ) {}

  async find(
    { change, standing }: Lease,
    name: string,
    origin: Origin,
  ): Promise<OfferedWrite | Obstacle> {
    if (standing.kind === 'forbidden') return standing;
    const down = await this.registry.refreshSourceOf(name);
    if (down) return { kind: 'unavailable', reason: `The ${down} server is down.` };
    const offered = this.registry.writeTool(name);
    if (!offered) return { kind: 'stale', reason: 'The tool is no longer offered.' };
    if (!this.registry.mayUse({ ...standing, tenantId: change.tenantId }, 'write', offered.tool))
      return { kind: 'forbidden', reason: 'The proposer may no longer call this tool.' };
    const isLacking = this.tokens.isLacking(change, offered.tool, origin.userToken);
    return isLacking ? { kind: 'tokenExpired' } : offered;
  }
}

import type { JsonObject, PendingChange } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { EntityTags } from '../apis/api-reader';
import type { Origin } from '../apis/api-transport';
import { Clock } from '../ports/clock';
import { Contexts } from '../tools/contexts';
import type { OfferedWrite } from '../tools/offered-tool';
import type { PreviewContext } from '../tools/tool-context';
import { type Preview, previewWrite, readRecord } from './preview-write';
import { ProposalVault } from './proposal-vault';
import { type Staleness, stalenessOf, TOOL_CHANGED } from './staleness';

/** Holds calls and changes against their live records. */
@Injectable()
export class Previews {
  constructor(
    private readonly contexts: Contexts,
    private readonly vault: ProposalVault,
    private readonly clock: Clock,
  ) {}

  async fresh(offered: OfferedWrite, args: JsonObject, origin: Origin): Promise<Preview> {
    const context = this.context(offered, origin, this.clock.now());
    return previewWrite(offered.tool, args, await readRecord(offered.tool, args, context), context);
  }

  /** The live record, as the tool shows it for these arguments. */
  record(offered: OfferedWrite, args: JsonObject, origin: Origin): Promise<JsonObject | null> {
    return readRecord(offered.tool, args, this.context(offered, origin, this.clock.now()));
  }

  async staleness(
    offered: OfferedWrite,
    change: PendingChange,
    origin: Origin,
  ): Promise<Staleness | undefined> {
    return (await this.recheck(offered, change, origin)).staleness;
  }

  /** Reads the record again, and tells whether the change still describes it. */
  async recheck(
    offered: OfferedWrite,
    change: PendingChange,
    origin: Origin,
    tags?: EntityTags,
  ): Promise<{ live: JsonObject | null; staleness?: Staleness }> {
    const { binding, createdAt } = change.snapshot;
    if (offered.binding !== binding) return { live: null, staleness: TOOL_CHANGED };
    const plan = this.vault.openPlan(change);
    const context = this.context(offered, origin, new Date(createdAt), tags);
    const live = await readRecord(offered.tool, plan.args, context);
    return { live, staleness: await stalenessOf(offered.tool, plan, live, context) };
  }

  private context(
    { tool }: OfferedWrite,
    origin: Origin,
    proposedAt: Date,
    tags?: EntityTags,
  ): PreviewContext {
    return Object.assign(this.contexts.reading(tool, origin, tags), { proposedAt });
  }
}

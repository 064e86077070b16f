import {
  after,
  type ChangeOutline,
  DAY,
  finalStatusOf,
  hearsTenant,
  hearsTools,
  SECOND,
  stepAfter,
  withEarlier,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { type Channel } from '../ports/channel';
import { Clock } from '../ports/clock';
import { Log } from '../ports/log';
import { PublicAddress } from '../ports/public-address';
import { messageOf, MessageSender } from './message';
import { type Claimed, type Conclusion, Outbox } from './outbox';

/** How much longer than the channel's time-out a claim lasts. */
const CLAIM_MARGIN = 30 * SECOND;
const KEPT_FOR = 30 * DAY;
/** At shutdown, a send gets this long to finish. One that is aborted may be delivered twice. */
const GRACE = 2 * SECOND;

/** Empties the outbox. It holds no transaction while it sends. */
@Injectable()
export class Notifier {
  private readonly cutOff = new AbortController();
  private isStopping = false;

  constructor(
    private readonly outbox: Outbox,
    private readonly sender: MessageSender,
    private readonly address: PublicAddress,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Sends all that is due on one channel, oldest first. */
  async deliver(channel: Channel): Promise<void> {
    await this.outbox.gather(channel, this.clock.now());
    while (!this.isStopping) {
      const now = this.clock.now();
      const until = after(now, channel.timeoutMs + CLAIM_MARGIN);
      const claimed = await this.outbox.claim(channel.name, now, until);
      if (!claimed) return;
      await this.attempt(channel, claimed);
    }
  }

  prune(): Promise<void> {
    return this.outbox.prune(after(this.clock.now(), -KEPT_FOR));
  }

  stop(): void {
    this.isStopping = true;
    setTimeout(() => this.cutOff.abort(), GRACE).unref();
  }

  private async attempt(channel: Channel, claimed: Claimed): Promise<void> {
    const changes = await this.stillRelevant(channel, claimed);
    if (changes.length === 0)
      return this.outbox.conclude(claimed, concludeEmpty(claimed), this.clock.now());

    const message = messageOf({ ...claimed, changes }, this.address.inboxUrl);
    const result = withEarlier(
      claimed,
      await this.sender.send(channel, message, this.cutOff.signal),
    );
    const { problem, served, refusals } = result;
    const now = this.clock.now();
    const step = stepAfter(result, claimed, now, Math.random());
    await this.outbox.conclude(
      claimed,
      { ...step, problem, served, refusals, changes: changes.length },
      now,
    );

    const { id, tenantId, attempts } = claimed;
    const fields = { channel: channel.name, messageId: id, tenantId, attempts, problem };
    if (step.status === 'Failed') this.log.error(fields, 'Gave up on a notification');
    else if (step.status === 'PartlySent')
      this.log.error(fields, 'A notification missed some of its recipients');
    else if (problem && attempts === 1) this.log.warn(fields, 'A notification met a problem');
  }

  /** Drops changes that were decided, or that the channel no longer covers, since the notice was written. */
  private async stillRelevant(channel: Channel, claimed: Claimed): Promise<ChangeOutline[]> {
    const { tenantId, kind } = claimed;
    if (!hearsTenant(channel, tenantId) || !channel.kinds.some((each) => each === kind)) return [];
    const changes = claimed.changes.filter(({ toolName, stepTools }) =>
      hearsTools(channel, stepTools ?? [toolName]),
    );
    if (kind === 'endedBadly') return changes;
    const ids = changes.map(({ id }) => id);
    const undecided = await this.outbox.undecided(tenantId, ids, this.clock.now());
    return changes.filter(({ id }) => undecided.has(id));
  }
}

/** A message is Dropped unless an earlier attempt got it to some of its recipients. */
function concludeEmpty(claimed: Claimed): Conclusion {
  const problem = 'There was nothing left to say to the recipients that were put off.';
  const result = withEarlier(claimed, { outcome: 'refused', problem });
  if (finalStatusOf(result) !== 'PartlySent') return { status: 'Dropped' };
  return { status: 'PartlySent', problem: result.problem };
}

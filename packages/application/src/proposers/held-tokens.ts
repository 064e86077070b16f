import { hasPassed, type PendingChange, SECOND, ToolError } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { kindOf, type UserToken } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Sealer } from '../ports/sealer';
import { CurrentSettings } from '../ports/settings';
import { type Repositories, Store } from '../storage/store';
import type { Feature } from '../tools/feature';

/** A token that expires on the way would turn a write that could wait into one that was refused. */
const EXPIRY_MARGIN = 2 * SECOND;

export function isAboutToExpire({ expiresAt }: UserToken, now: Date): boolean {
  return hasPassed(expiresAt, new Date(now.getTime() + EXPIRY_MARGIN));
}

/** Keeps a signed-in user's token, sealed, for a write that is applied after they have gone. */
@Injectable()
export class HeldTokens {
  constructor(
    private readonly store: Store,
    private readonly sealer: Sealer,
    private readonly settings: CurrentSettings,
    private readonly clock: Clock,
  ) {}

  /** Only if one of the tool's APIs wants it. */
  async hold(
    { proposers }: Repositories,
    change: PendingChange,
    tool: Pick<Feature, 'apis'>,
    token?: UserToken,
  ): Promise<void> {
    if (!token || !this.isWantedBy(tool)) return;
    const misfit = this.apiNotNamedBy(token, tool);
    if (misfit)
      throw new ToolError(
        `Your token's audience doesn't name the ${misfit} API, so it can't be passed on.`,
      );
    await proposers.holdToken(
      change.tenantId,
      change.id,
      this.seal(change.tenantId, token),
      token.expiresAt,
    );
  }

  renew(
    { proposers }: Repositories,
    tenantId: string,
    proposerId: string,
    token: UserToken,
  ): Promise<string[]> {
    return proposers.renewTokens(tenantId, proposerId, this.seal(tenantId, token), token.expiresAt);
  }

  async heldFor({ tenantId, id, snapshot }: PendingChange): Promise<UserToken | undefined> {
    if (kindOf(snapshot.proposer) !== 'jwt') return undefined;
    const sealed = await this.store.read.proposers.heldToken(tenantId, id);
    return sealed === undefined
      ? undefined
      : (JSON.parse(this.sealer.open(tenantId, sealed)) as UserToken);
  }

  /** Whether the apply has to wait for the proposer to bring a token. */
  isLacking({ snapshot }: PendingChange, tool: Pick<Feature, 'apis'>, token?: UserToken): boolean {
    if (kindOf(snapshot.proposer) !== 'jwt' || !this.isWantedBy(tool)) return false;
    return (
      !token ||
      isAboutToExpire(token, this.clock.now()) ||
      this.apiNotNamedBy(token, tool) !== undefined
    );
  }

  isWantedBy({ apis = [] }: Pick<Feature, 'apis'>): boolean {
    return apis.some((api) => this.settings.snapshot.apis.get(api)?.userToken);
  }

  private apiNotNamedBy(
    { audiences }: UserToken,
    { apis = [] }: Pick<Feature, 'apis'>,
  ): string | undefined {
    return apis.find((api) => {
      const passing = this.settings.snapshot.apis.get(api)?.userToken;
      return passing?.mode === 'forward' && !audiences.includes(passing.audience);
    });
  }

  private seal(tenantId: string, token: UserToken): string {
    return this.sealer.seal(tenantId, JSON.stringify(token));
  }
}

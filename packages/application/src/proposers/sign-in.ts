import { CountersignError, Permissions, SignedInAgent, type SignIn } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AgentCaller, UserToken } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Store } from '../storage/store';
import { HeldTokens } from './held-tokens';

/** Takes note of a verified JWT, and hands it to the changes that wait for one. */
export class SignInAgent extends Command<AgentCaller> {
  constructor(
    readonly signIn: SignIn,
    readonly token: UserToken,
  ) {
    super();
  }
}

@CommandHandler(SignInAgent)
export class SignInAgentHandler implements ICommandHandler<SignInAgent> {
  constructor(
    private readonly store: Store,
    private readonly tokens: HeldTokens,
    private readonly clock: Clock,
  ) {}

  execute({ signIn, token }: SignInAgent): Promise<AgentCaller> {
    const { tenantId, subject, client, linkedUserId } = signIn;
    return this.store.transaction(undefined, async (repositories) => {
      const { tenants, proposers, changes } = repositories;
      if (!(await tenants.exists(tenantId))) {
        throw new CountersignError('forbidden', "The token's tenant doesn't exist here.");
      }
      const seen = SignedInAgent.firstSeen(signIn, this.clock.now());
      await proposers.addIfNew(seen);
      const agent = await proposers.lock(tenantId, seen.id);
      const obstacle = agent.obstacle();
      if (obstacle) throw new CountersignError('forbidden', obstacle);
      agent.signIn(signIn);
      await proposers.save(agent);

      for (const id of await this.tokens.renew(repositories, tenantId, agent.id, token)) {
        const change = await changes.lock(tenantId, id);
        change.latest?.resumeWithToken(this.clock.now());
        changes.save(change);
      }
      const permissions = Permissions.of(signIn.permissions);
      return {
        kind: 'jwt',
        tenantId,
        id: agent.id,
        name: client,
        userId: subject,
        linkedUserId,
        permissions,
        userToken: token,
      };
    });
  }
}

import type { PolicyTestJson, TestPoliciesBody } from '@countersign/contracts';
import {
  isSameTreatment,
  NO_RULE,
  type PendingChange,
  type Ruling,
  rulingFor,
} from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { shortText } from '../json/shorten';
import { PublicAddress } from '../ports/public-address';
import { Store } from '../storage/store';
import { rulingView } from './review-view';
import { ruleOnChange, Rulebook } from './rulebook';

/** At most this many changes are in memory at once. A page of large ones has fewer. */
const BATCH = 100;

/** Replays the tenant's past changes against a draft of the rules. */
export class TestPolicies extends Query<PolicyTestJson> {
  constructor(
    readonly actor: Actor,
    readonly body: TestPoliciesBody,
  ) {
    super();
  }
}

@QueryHandler(TestPolicies)
export class TestPoliciesHandler implements IQueryHandler<TestPolicies> {
  constructor(
    private readonly store: Store,
    private readonly rulebook: Rulebook,
    private readonly address: PublicAddress,
  ) {}

  async execute({ actor, body }: TestPolicies): Promise<PolicyTestJson> {
    const { limit = 1000, cursor = null } = body;
    const draft = await this.rulebook.draft(body.policies);
    const rules = draft.policies.map(({ name }) => ({ name, decided: 0, failed: 0 }));
    const report: PolicyTestJson = { replayed: 0, rules, items: [], nextCursor: cursor };
    do {
      const page = await this.store.read.changes.list(actor.tenantId, {
        limit: Math.min(BATCH, limit - report.replayed),
        cursor: report.nextCursor ?? undefined,
      });
      for (const change of page.items) this.replay(change, draft, report);
      report.nextCursor = page.nextCursor;
    } while (report.nextCursor !== null && report.replayed < limit);
    return report;
  }

  private replay(change: PendingChange, draft: Rulebook, report: PolicyTestJson): void {
    const { snapshot } = change;
    const countOf = (name?: string): PolicyTestJson['rules'][number] | undefined =>
      report.rules.find((rule) => rule.name === name);
    const failures = new Map<string, string>();
    const byRules = ruleOnChange(draft, snapshot, {
      isWriteOnly: snapshot.isWriteOnly,
      observe({ name }, match) {
        if (typeof match !== 'boolean') failures.set(name, match.doubt);
      },
    });
    for (const [name, failure] of failures) {
      const count = countOf(name);
      if (count) Object.assign(count, { failed: count.failed + 1, failure });
    }
    // Several rules may decide a plan.
    for (const name of countOf(byRules.rule) ? [byRules.rule] : (byRules.rule?.split(', ') ?? [])) {
      const decider = countOf(name);
      if (decider) decider.decided++;
    }
    report.replayed++;
    const ruling = rulingFor(snapshot, byRules);
    if (!isSameTreatment(snapshot.ruling ?? NO_RULE, ruling))
      report.items.push(this.difference(change, ruling));
  }

  private difference(
    { snapshot, status, toolName }: PendingChange,
    ruling: Ruling,
  ): PolicyTestJson['items'][number] {
    const { id, createdAt, plan } = snapshot;
    const [{ diff }] = snapshot.steps;
    const record = plan
      ? `Plan ${plan.title}`
      : `${diff.entityType} ${diff.entityKey ?? diff.entityId ?? ''}`;
    return {
      ...{ id, toolName, status, createdAt },
      record: shortText(record.trim(), 300),
      reviewUrl: `${this.address.inboxUrl}/changes/${id}`,
      was: rulingView(snapshot.ruling),
      wouldBe: rulingView(ruling),
    };
  }
}

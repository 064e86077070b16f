import type { Policy, Ruling } from '@countersign/domain';
import { Rulebook } from './rulebook';

/** The rules in force, which a reload can replace. */
export class CurrentRulebook extends Rulebook {
  constructor(private rulebook: Rulebook) {
    super();
  }

  get policies(): readonly Policy[] {
    return this.rulebook.policies;
  }

  ruleOn(...args: Parameters<Rulebook['ruleOn']>): Ruling {
    return this.rulebook.ruleOn(...args);
  }

  draft(policies: unknown): Promise<Rulebook> {
    return this.rulebook.draft(policies);
  }

  swap(rulebook: Rulebook): void {
    this.rulebook = rulebook;
  }
}

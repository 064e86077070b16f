import {
  type ChangeState,
  DiffPreview,
  type Match,
  type Policy,
  type Proposal,
  type Ruling,
  type Step,
  StepArguments,
  strictestOf,
  toolNamesOf,
} from '@countersign/domain';

/** What a rule is asked about. Secrets are masked in it. */
export interface Facts
  extends Pick<ChangeState, 'tenantId' | 'proposer'>, Pick<Step, 'toolName' | 'arguments'> {
  readonly diff: DiffPreview;
  /** Keeps the record from the rules, since what they decide would tell the proposer of it. */
  readonly isWriteOnly?: boolean;
  /** Absent for a step that is ruled on as if it were alone. */
  readonly plan?: {
    readonly title: string;
    readonly size: number;
    readonly tools: readonly string[];
  };
  /** Some values are stand-ins for what isn't known yet. */
  readonly hasStandIns?: boolean;
}

/** The config's `policies`, compiled. */
export abstract class Rulebook {
  abstract readonly policies: readonly Policy[];

  /** `observe` hears of each rule that is tried. */
  abstract ruleOn(facts: Facts, observe?: (policy: Policy, match: Match) => void): Ruling;

  /** Another rulebook, from a list of rules or YAML text. Fails with every fault in it. */
  abstract draft(policies: unknown): Promise<Rulebook>;
}

/** `isWriteOnly` is left out for a ruling that only a person's act brings about, which may see the record. */
type Asking = Pick<Facts, 'isWriteOnly'> & { observe?: (policy: Policy, match: Match) => void };

/** What the rules make of a change. A plan needs all that any of its steps does. */
export function ruleOnChange(rulebook: Rulebook, proposal: Proposal, asking: Asking = {}): Ruling {
  return strictestOf(proposal.steps.map((step) => ruleOnStep(rulebook, proposal, step, asking)));
}

/** A step of a plan is ruled on alone too, so that no rule about plans can lessen its review. */
export function ruleOnStep(
  rulebook: Rulebook,
  { tenantId, proposer, plan, steps }: Proposal,
  step: Step,
  { isWriteOnly, observe }: Asking = {},
): Ruling {
  const { toolName, provisional, arguments: args } = step;
  const alone: Facts = {
    ...{ tenantId, proposer, toolName, isWriteOnly },
    arguments: provisional?.hasReferences ? new StepArguments(args).withStandIns() : args,
    diff: DiffPreview.fromJSON(step.diff),
    hasStandIns: provisional !== undefined,
  };
  if (!plan) return rulebook.ruleOn(alone, observe);
  const about = { title: plan.title, size: steps.length, tools: toolNamesOf(steps) };
  const ruling = strictestOf([
    rulebook.ruleOn({ ...alone, plan: about }, observe),
    rulebook.ruleOn(alone),
  ]);
  return ruling.action === 'deny' ? { ...ruling, step: step.name } : ruling;
}

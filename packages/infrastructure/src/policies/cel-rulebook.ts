import { type Facts, Rulebook, stringifyJson } from '@countersign/application';
import {
  digest,
  type Match,
  NO_RULE,
  type Policy,
  type Ruling,
  rulingOn,
} from '@countersign/domain';
import type { Environment } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { configError, parseOrThrow } from '../config/faults';
import { policiesIn } from '../config/load-config-file';
import { policyList } from '../config/policy-section';
import { declareMatches, patternFaults, useRe2 } from './cel-matches';
import { Rounding } from './cel-numbers';
import { type Prerequisites, prerequisitesOf } from './cel-prerequisites';
import { textsComparedWith } from './cel-syntax';
import { CelValues } from './cel-values';
import { declareVariables, fieldNamesOf, variablesOf } from './cel-variables';

type Evaluate = (variables: Record<string, unknown>) => unknown;

interface Compiled extends Policy {
  readonly evaluate: Evaluate;
  readonly prerequisites: Prerequisites;
  /** The tool names that the rule compares `tool` with. */
  readonly toolNames: readonly string[];
}

const OPERATIONS = ['CREATE', 'UPDATE', 'DELETE', 'ACTION'];

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

export class CelRulebook extends Rulebook {
  /** A change is evaluated at least three times, usually with the same facts, so rulings are cached. */
  private readonly recent = new LRUCache<string, Ruling>({ max: 2000 });

  /** The rules by the field that a change must alter for them to match, if there is one. */
  private readonly byField = new Map<string | undefined, Compiled[]>();

  private constructor(readonly policies: readonly Compiled[]) {
    super();
    for (const policy of policies) {
      const { field } = policy.prerequisites;
      this.byField.set(field, [...(this.byField.get(field) ?? []), policy]);
    }
  }

  /** Parses and type-checks every rule, and fails with all their faults. */
  static async compile(policies: readonly Policy[], source = 'The config'): Promise<CelRulebook> {
    if (policies.length === 0) return new CelRulebook([]);
    const environment = await newEnvironment();
    const faults = policies.flatMap(({ name, when }, index) => {
      const { valid, type, error } = environment.check(when);
      const at = `policies[${index}].when, of the rule ${name},`;
      if (!valid) return [`${at} has a fault${placeOf(error)}: ${summaryOf(error)}`];
      const { ast } = environment.parse(when);
      const [badPattern] = patternFaults(ast);
      if (badPattern) return [`${at} has a pattern that is not valid RE2: ${badPattern}`];
      const odd = textsComparedWith('diff.operation', ast).find((it) => !OPERATIONS.includes(it));
      if (odd !== undefined)
        return [`${at} would never see "${odd}": diff.operation is ${OPERATIONS.join(' or ')}`];
      return type === 'bool' || type === 'dyn'
        ? []
        : [`${at} must be true or false, not a ${type}`];
    });
    if (faults.length > 0) throw configError(source, faults);
    return new CelRulebook(
      policies.map((policy) => {
        const evaluate = environment.parse(policy.when);
        useRe2(evaluate.ast);
        const toolNames = textsComparedWith('tool', evaluate.ast);
        return { ...policy, toolNames, prerequisites: prerequisitesOf(evaluate.ast), evaluate };
      }),
    );
  }

  ruleOn(facts: Facts, observe?: (policy: Policy, match: Match) => void): Ruling {
    const fieldNames = fieldNamesOf(facts);
    const mayMatch = prerequisiteTest(facts, fieldNames);
    const fields = fieldNames ? [undefined, ...fieldNames] : [...this.byField.keys()];
    if (!observe && !fields.some((field) => this.byField.get(field)?.some(mayMatch)))
      return NO_RULE;
    const {
      tenantId,
      proposer,
      toolName,
      arguments: args,
      diff,
      isWriteOnly,
      plan,
      hasStandIns,
    } = facts;
    const key = digest(
      stringifyJson([
        tenantId,
        proposer,
        toolName,
        args,
        diff.toJSON(),
        isWriteOnly,
        plan,
        hasStandIns,
      ]),
    );
    const known = !observe && this.recent.get(key);
    if (known) return known;
    const test = matcherFor(facts);
    const ruling = rulingOn(this.policies, (policy) => {
      const match = mayMatch(policy) && test(policy);
      observe?.(policy, match);
      return match;
    });
    this.recent.set(key, ruling);
    return ruling;
  }

  async draft(given: unknown): Promise<Rulebook> {
    const source = 'The draft';
    // A draft from the API must not be able to read the gateway's environment.
    const policies = typeof given === 'string' ? policiesIn(given, source, {}) : given;
    return CelRulebook.compile(parseOrThrow(policyList, policies, source, 'policies'), source);
  }
}

async function newEnvironment(): Promise<Environment> {
  // It is an ES module, which Jest can import but not require.
  const cel = await import('@marcbachmann/cel-js');
  const options = { enableOptionalTypes: true, homogeneousAggregateLiterals: false };
  const environment = declareMatches(declareVariables(new cel.Environment(options)))
    .registerFunction('abs(double): double', Math.abs)
    .registerFunction('abs(int): int', (value: bigint) => (value < 0n ? -value : value));
  // JSON's numbers are doubles and `10` is an int, so in plain CEL `price / 10` would be an error.
  for (const [sign, calculate] of Object.entries(ARITHMETIC)) {
    const mixed = (a: bigint | number, b: bigint | number): number =>
      calculate(Number(a), Number(b));
    environment.registerOperator(`double ${sign} int: double`, mixed);
    environment.registerOperator(`int ${sign} double: double`, mixed);
  }
  return environment;
}

function prerequisiteTest(facts: Facts, fieldNames?: Set<string>): (policy: Compiled) => boolean {
  return ({ prerequisites: { tool, operation, field } }) =>
    (tool === undefined || tool === facts.toolName) &&
    (operation === undefined || operation === facts.diff.operation) &&
    (field === undefined || fieldNames?.has(field) !== false);
}

/** Tells whether a rule matches these facts, whichever way their numbers are rounded. */
function matcherFor(facts: Facts): (policy: Compiled) => Match {
  const nearest = new CelValues(facts.hasStandIns);
  const variables = variablesOf(facts, nearest);
  let others: Record<string, unknown>[] | undefined;
  return (policy) => {
    nearest.hasReadMask = false;
    const match = matchOf(policy, variables);
    // A mask may hide the value that a rule looks for, so only the stricter result is trusted: an
    // approve rule that doesn't match, or another rule that does.
    if (nearest.hasReadMask && match === (policy.action === 'approve'))
      return { doubt: 'it reads a value that is masked as a secret' };
    if (typeof match !== 'boolean' || !nearest.rounding.hasLostDigits) return match;
    others ??= [new Rounding(-1), new Rounding(1)].map((each) =>
      variablesOf(facts, new CelValues(facts.hasStandIns, each)),
    );
    return others.every((each) => matchOf(policy, each) === match)
      ? match
      : { doubt: 'its answer depends on more digits of a number than a double holds' };
  };
}

function matchOf({ evaluate }: Compiled, variables: Record<string, unknown>): Match {
  try {
    const result = evaluate(variables);
    return typeof result === 'boolean' ? result : { doubt: 'it is neither true nor false' };
  } catch (error) {
    return { doubt: summaryOf(error) };
  }
}

function summaryOf(error: unknown): string {
  const { summary, message } = error as Error & { summary?: string };
  return (summary ?? message).slice(0, 200).replace(/\.$/, '');
}

function placeOf(error: unknown): string {
  const start = (error as { range?: { start: number } }).range?.start;
  return start === undefined ? '' : ` at character ${start + 1}`;
}

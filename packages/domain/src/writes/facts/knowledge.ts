import {
  type Belief,
  type Fact,
  FACT_VALUES,
  type FactName,
  keyOf,
  type Lesson,
  revised,
  type Statement,
  stating,
} from './fact';

/** What an operation's document says or suggests about a fact. */
export interface Prior {
  /** The possible values, the likeliest first. */
  readonly assumed?: readonly string[];
  /** The value that a media type or a method defines. What is observed outranks it. */
  readonly defined?: string;
}

/** Weighs the config, what writes have shown, and the document, for one operation. */
export class Knowledge {
  private readonly configured: ReadonlyMap<string, Statement>;
  private readonly learned: ReadonlyMap<string, Belief>;

  constructor(configured: Iterable<Statement> = [], learned: Iterable<Belief> = []) {
    this.configured = new Map([...configured].map((it) => [keyOf(it), it]));
    this.learned = new Map([...learned].map((it) => [keyOf(it), it]));
  }

  of(name: FactName, path: readonly string[] = [], prior: Prior = {}): Fact {
    const subject = stating(name, path);
    const fact = (possible: readonly string[], basis: Fact['basis']): Fact => ({
      ...subject,
      possible,
      value: possible[0] ?? '',
      basis,
    });
    const [configured] = this.configured.get(keyOf(subject))?.possible ?? [];
    const seen = this.learned.get(keyOf(subject));
    const declared = configured ?? prior.defined;
    if (declared !== undefined && !(seen && this.contradicts(seen, declared)))
      return fact([declared], 'declared');
    if (!seen) return fact(prior.assumed ?? FACT_VALUES[name], 'assumed');
    const possible = [...new Set([...seen.possible, ...(configured ? [configured] : [])])];
    return fact(possible, possible.length === 1 ? 'observed' : 'assumed');
  }

  hasLearned(name: FactName, path: readonly string[] = []): boolean {
    return this.learned.has(keyOf(stating(name, path)));
  }

  /** Whether the config or a write says anything about this fact. */
  hasEvidence(name: FactName, path: readonly string[] = []): boolean {
    return this.hasLearned(name, path) || this.configured.has(keyOf(stating(name, path)));
  }

  /** The facts of one name that there is evidence on, whatever their paths. */
  all(name: FactName): Fact[] {
    const found = new Map([...this.configured, ...this.learned]).values();
    return [...found].filter((it) => it.name === name).map((it) => this.of(name, pathOf(it)));
  }

  contradictsConfig(belief: Belief): boolean {
    const [configured] = this.configured.get(keyOf(belief))?.possible ?? [];
    return configured !== undefined && this.contradicts(belief, configured);
  }

  after(lessons: readonly Lesson[]): Knowledge {
    const learned = new Map(this.learned);
    for (const it of lessons) learned.set(keyOf(it), revised(learned.get(keyOf(it)), it));
    return new Knowledge(this.configured.values(), learned.values());
  }

  private contradicts({ possible, reopened }: Belief, value: string): boolean {
    return reopened !== undefined || !possible.includes(value);
  }
}

export function pathOf({ path }: Statement): string[] {
  return path?.split('.') ?? [];
}

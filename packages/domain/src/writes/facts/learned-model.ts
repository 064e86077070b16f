import { AggregateRoot } from '../../kernel/aggregate-root';
import { DomainEvent, GATEWAY } from '../../kernel/domain-event';
import { canonicalJson } from '../../kernel/json';
import { type Belief, keyOf, type Lesson, revised } from './fact';

/** Agents choose the keys of free-form objects, so there is no natural bound on paths. */
const MOST_FACTS = 500;
const LONGEST_PATH = 200;

/** Stands for the operation in what is learned about a whole API. */
export const WHOLE_API = '*';

export interface OperationRef {
  readonly tenantId: string;
  readonly api: string;
  readonly operationId: string;
}

export interface LearnedFact extends Belief {
  /** The change whose write showed it. A rehearsal has none. */
  readonly changeId?: string;
  readonly learnedAt: string;
}

/** This shape is stored as JSON. */
export interface LearnedModelState extends OperationRef {
  readonly id: string;
  readonly facts: readonly LearnedFact[];
}

export class ModelLearnedEvent extends DomainEvent<{ changeId?: string; facts: Belief[] }> {
  readonly type = 'model.learned';
}

export class ModelForgottenEvent extends DomainEvent {
  readonly type = 'model.forgotten';
}

/** What one tenant's writes have shown about one operation. */
export class LearnedModel extends AggregateRoot<LearnedModelState> {
  static restore(ref: OperationRef, facts: readonly LearnedFact[] = []): LearnedModel {
    const { tenantId, api, operationId } = ref;
    return new LearnedModel({ id: `${api}/${operationId}`, tenantId, api, operationId, facts });
  }

  /** Returns whether any of it was news. */
  learn(lessons: readonly Lesson[], changeId: string | undefined, now: Date): boolean {
    const facts = new Map(this.state.facts.map((it) => [keyOf(it), it]));
    const news = new Map<string, Belief>();
    for (const lesson of lessons) {
      const known = facts.get(keyOf(lesson));
      const isTooMuch = facts.size >= MOST_FACTS || (lesson.path?.length ?? 0) > LONGEST_PATH;
      const belief = revised(known, lesson);
      if (known ? gistOf(known) === gistOf(belief) : lesson.path && isTooMuch) continue;
      news.set(keyOf(lesson), belief);
      facts.set(keyOf(lesson), { ...belief, changeId, learnedAt: now.toISOString() });
    }
    if (news.size === 0) return false;
    this.update({ facts: [...facts.values()] });
    this.record(new ModelLearnedEvent(this, GATEWAY, now, { changeId, facts: [...news.values()] }));
    return true;
  }

  forget(actor: string, now: Date): void {
    if (this.state.facts.length === 0) return;
    this.update({ facts: [] });
    this.record(new ModelForgottenEvent(this, actor, now, {}));
  }
}

function gistOf({ possible, reopened, seenOnlyOn }: Belief): string {
  return canonicalJson([possible, reopened, seenOnlyOn]);
}

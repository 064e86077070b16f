import { isContainer, type Json, listIn, sameJson } from '../../kernel/json';
import { type Fact, FACT_VALUES, isSurely } from '../facts/fact';
import type { Knowledge } from '../facts/knowledge';
import type { WritesFields } from '../write-facts';
import { instructionsAmong, keyedChoices } from './lists';
import { readBackAs } from './normalisations';

type Path = readonly string[];

/** The facts about a write of fields, each with what its document suggests. */
export class Behaviour {
  readonly mediaType = this.knowledge.of('mediaType', [], { assumed: this.effect.mediaTypes });
  /** A merge patch keeps what it leaves out, merges objects, and removes a field with `null`. */
  readonly isMergePatch = this.mediaType.value.includes('merge-patch');
  /** This kind of merge patch also merges the lists for which the document declares a key. */
  readonly isStrategic = this.mediaType.value.includes('strategic-merge-patch');
  readonly ifPresent = this.knowledge.of('ifPresent', [], this.effect.ifPresent);
  readonly put = this.knowledge.of('put', [], {
    assumed: this.effect.isLikelyReplaced ? ['replace', 'merge'] : undefined,
    defined: this.isMergePatch ? 'merge' : undefined,
  });
  /** HTTP defines a PUT as a replacement, so that holds for what is inside the record too. */
  readonly replacesWhole =
    this.put.value === 'replace' && (this.effect.method === 'PUT' || isSurely(this.put, 'replace'));
  /** Until there is evidence, a PATCH is taken to keep its top-level fields, so plain edits stay quiet. */
  readonly isTakenToKeep =
    (this.effect.method === 'PATCH' || !this.effect.isOnRecordPath) &&
    !this.knowledge.hasEvidence('put');

  constructor(
    readonly effect: WritesFields,
    readonly knowledge: Knowledge,
  ) {}

  get undeclared(): Fact {
    const isLikePut =
      this.put.value === 'replace' || this.put.basis !== 'assumed' || this.isTakenToKeep;
    return isLikePut && !this.knowledge.hasLearned('undeclared')
      ? this.put
      : this.knowledge.of('undeclared');
  }

  /** `isInReplaced` says that what holds the value is surely replaced. */
  object(path: Path, isInReplaced: boolean, isEmpty = false): Fact {
    const defined = isInReplaced ? 'replaced' : this.isMergePatch ? 'merged' : undefined;
    // `{}` would do nothing if it were merged, so it is meant to clear the object.
    const assumed = isEmpty ? ['replaced', 'merged'] : undefined;
    return this.knowledge.of('objects', path, { defined, assumed });
  }

  list(path: Path, old: Json | undefined, given: readonly Json[], isInReplaced: boolean): Fact {
    const declared = this.isStrategic ? this.effect.mergedLists?.get(path.join('.')) : undefined;
    const defined = declared ?? (isInReplaced || this.isMergePatch ? 'replaced' : undefined);
    const keyed = keyedChoices(listIn(old), given);
    const hasInstructions = keyed.length > 0 && given.some(instructionsAmong(listIn(old)));
    if (hasInstructions && !this.isMergePatch)
      return this.knowledge.of('lists', path, { assumed: [...keyed, 'replaced'] });
    return this.knowledge.of('lists', path, { defined, assumed: [...FACT_VALUES.lists, ...keyed] });
  }

  nulls(isInReplaced: boolean): Fact {
    const defined = this.isMergePatch ? 'removed' : isInReplaced ? 'stored' : undefined;
    return this.knowledge.of('nulls', [], { defined });
  }

  /** With no evidence, text that is given for a number or a structure is taken to become one. */
  readsBack(path: Path, old: Json | undefined, sent: Json): Fact {
    const kindOf = (value: Json | undefined): string =>
      isContainer(value) ? 'object' : typeof value;
    const conversion = ['number', 'seconds', 'parsed'].find((it) => {
      const shown = readBackAs(it, sent, old);
      return typeof sent === 'string' && !sameJson(shown, sent) && kindOf(shown) === kindOf(old);
    });
    return this.knowledge.of('readsBack', path, { assumed: [conversion ?? 'asSent'] });
  }

  /** Whether a list at or below this path is known to be appended to, so that sending it back would double it. */
  addsToListsIn(path: Path): boolean {
    const isWithin = (fact: Fact): boolean => `${fact.path}.`.startsWith(`${path.join('.')}.`);
    return this.knowledge.all('lists').some((it) => isWithin(it) && it.value === 'appended');
  }

  isSentBack(path: Path): boolean {
    return this.knowledge.of('sendBack', path).value === 'yes';
  }
}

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
  /** Whether the record is taken to be replaced, together with all that is inside it. */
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

  /** `isInReplaced` says that what holds the value is replaced. */
  object(path: Path, isInReplaced: boolean, isEmpty = false): Fact {
    const defined = this.isSurelyReplaced(path, isInReplaced)
      ? 'replaced'
      : this.isMergePatch
        ? 'merged'
        : undefined;
    // `{}` would do nothing if it were merged, so it is meant to clear the object.
    const assumed = isEmpty || this.replacesWhole ? ['replaced', 'merged'] : undefined;
    return this.knowledge.of('objects', path, { defined, assumed });
  }

  list(path: Path, old: Json | undefined, given: readonly Json[], isInReplaced: boolean): Fact {
    const declared = this.isStrategic ? this.effect.mergedLists?.get(path.join('.')) : undefined;
    const isReplaced = this.isSurelyReplaced(path, isInReplaced) || this.isMergePatch;
    const defined = declared ?? (isReplaced ? 'replaced' : undefined);
    const keyed = keyedChoices(listIn(old), given);
    const hasInstructions = keyed.length > 0 && given.some(instructionsAmong(listIn(old)));
    const assumed = hasInstructions ? [...keyed, 'replaced'] : [...FACT_VALUES.lists, ...keyed];
    return this.knowledge.of('lists', path, { defined, assumed });
  }

  nulls(path: Path, isInReplaced: boolean): Fact {
    if (this.knowledge.hasEvidence('nullIn', path)) return this.knowledge.of('nullIn', path);
    const stored = this.isSurelyReplaced(path, isInReplaced) ? 'stored' : undefined;
    return this.knowledge.of('nulls', [], { defined: this.isMergePatch ? 'removed' : stored });
  }

  /**
   * Whether `null` works where the document doesn't allow it. That one field stores it says nothing
   * of the others, unless the document has no way to say which may be null.
   */
  get takesAnyNull(): boolean {
    if (this.isMergePatch) return true;
    if (!this.knowledge.hasEvidence('nulls')) return false;
    const { value, basis } = this.nulls([], false);
    return value === 'removed' || basis === 'declared' || !!this.effect.omitsNullable;
  }

  /** A PUT is only assumed to replace its record. */
  private isSurelyReplaced(path: Path, isInReplaced: boolean): boolean {
    return isInReplaced && (path.length > 1 || isSurely(this.put, 'replace'));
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

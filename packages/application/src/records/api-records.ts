import {
  type Aftermath,
  type DiffPreview,
  type Evidence,
  itemIn,
  type Json,
  type JsonObject,
  type Lesson,
  LOCATION,
  type Place,
  type RecordFinder,
  refuseTooDeep,
  sameJson,
  ToolError,
  valueAt,
} from '@countersign/domain';
import { ApiError } from '../apis/api-error';
import { type RecordAccess, recordAccessOf } from '../tools/generated-write-tool';
import type { WriteCall } from './write-call';

/** What the reads before a write found. */
export interface Look {
  readonly live: JsonObject | null;
  readonly evidence?: Evidence;
  readonly lessons?: readonly Lesson[];
}

/** A record that is `null` is not there. With none at all, the read couldn't tell. */
interface Found {
  readonly record?: JsonObject | null;
  readonly lessons?: Lesson[];
}

/** Makes the reads that an imported operation's model asks for. */
export class ApiRecords {
  private constructor(
    private readonly call: WriteCall,
    readonly access: RecordAccess,
    readonly finder: RecordFinder,
  ) {}

  static of(call: WriteCall): ApiRecords | undefined {
    const [access, { finder }] = [recordAccessOf(call.tool), call.model];
    return access && finder && new ApiRecords(call, access, finder);
  }

  async before(): Promise<Look> {
    const { args } = this.call;
    const stated = this.access.shownRequest(args);
    const { place, record, lessons = [] } = await this.findOwn();
    if (record === undefined && this.finder.isInPath)
      return { live: null, evidence: { isUnread: true, stated } };
    if (!record) return { live: null, evidence: { isAbsent: record === null } };
    if (this.finder.wantsMoreReads) lessons.push(...(await this.compareReads(record, place)));
    const renamed = this.finder.renamedBy(args, record);
    const rival = renamed && (await this.find(renamed)).record;
    return {
      live: record,
      lessons,
      evidence: { isNameTaken: !!rival && !sameJson(rival, record) },
    };
  }

  /** `result` is the answer to the write. Without it, a record that a create made may not be found. */
  async after(diff: DiffPreview, before: JsonObject | null, result?: Json): Promise<Aftermath> {
    const { finder } = this;
    const { args } = this.call;
    const answered = finder.answeredIn(result, args);
    if (!finder.isInPath && !before) {
      const found = answered ? await this.find(answered) : await this.findOwn();
      const echo = valueAt(result, [LOCATION]) ? undefined : finder.recordIn(result, args).record;
      return { live: found.record ?? echo ?? null };
    }
    // A record that was in a list, and no longer is, has gone.
    const live = (await this.findOwn()).record ?? null;
    if (!before || diff.operation === 'DELETE') return { live };
    const renamed = finder.renamedBy(args, before);
    const atNewName = renamed && (await this.find(renamed)).record;
    const isPost = this.call.model.fields?.behaviour.effect.method === 'POST';
    // A POST that gives another name may also have made a record of that name.
    if (atNewName && !(isPost && live)) return finder.aftermathOf(before, live, atNewName, true);
    const other = answered && (isPost || !live) ? (await this.find(answered)).record : undefined;
    return finder.aftermathOf(before, live, other, false);
  }

  /** The call's arguments with the address that its record has now, if the call gave it another. */
  async argumentsAfterRename(before: JsonObject, result?: Json): Promise<JsonObject | undefined> {
    const { finder } = this;
    const { args } = this.call;
    const renamed = finder.renamedBy(args, before);
    const place = renamed ?? (finder.isInPath ? finder.answeredIn(result, args) : undefined);
    const atOld = place && ((await this.find()).record ?? null);
    if (!place || (atOld && !renamed)) return undefined;
    return finder.argumentsAfterRename(args, place, [
      atOld ?? null,
      (await this.find(place)).record ?? null,
    ]);
  }

  /** The record in the call's path, or the first that its body names. */
  async findOwn(): Promise<Found & { place?: Place }> {
    if (this.finder.isInPath) return this.find();
    let found: Found = {};
    for (const place of this.finder.namedBy(this.call.args)) {
      found = await this.find(place);
      if (found.record) return { ...found, place };
    }
    return found;
  }

  async find(place?: Place): Promise<Found> {
    const { args, context } = this.call;
    const { isInList, parameter = '', argument = '' } = this.finder.address;
    const isGuess = place !== undefined || isInList;
    let reply: Json | undefined;
    try {
      reply = await this.access.read(args, context, place);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const kind = error instanceof ApiError ? error.kind : 'rejected';
      if (!isInList && kind === 'not_found') return { record: null };
      // No record has a name that the read refuses. An outage shows nothing either way.
      if (isGuess && ['not_found', 'refused', 'rejected'].includes(kind)) return {};
      throw error;
    }
    refuseTooDeep(reply);
    if (isInList) reply = itemIn(reply, parameter, place?.id ?? args[argument]);
    if (isInList && reply === undefined) return {};
    const found = this.finder.recordIn(reply, args);
    if (found.record || isGuess) return found;
    throw new ToolError("The read didn't answer with a record, so the write can't be previewed.");
  }

  /** Reads a third time only if the second read differs from the first. */
  private async compareReads(first: JsonObject, place?: Place): Promise<Lesson[]> {
    const reads = [first];
    do {
      const { record } = await this.find(place).catch((): Found => ({}));
      if (!record) return [];
      reads.push(record);
    } while (reads.length < 3 && !sameJson(first, reads.at(-1)));
    return this.finder.lessonsOfReads(reads);
  }
}

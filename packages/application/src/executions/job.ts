import type {
  DiffPreview,
  JsonObject,
  Lesson,
  PlannedWrite,
  WriteModel,
} from '@countersign/domain';
import type { Origin } from '../apis/api-transport';
import type { WriteTool } from '../tools/write-tool';

/** An approved step in the hands of a worker. */
export interface Job {
  readonly tool: WriteTool;
  readonly model: WriteModel;
  readonly write: PlannedWrite;
  readonly origin: Origin;
  /** The record as it was last seen before the write. */
  readonly before: JsonObject | null;
  /** `before` is the diff's own, since the read before the write was lost with its worker. */
  readonly isRecovered?: boolean;
  /** The approved write, as predicted from `before`. */
  readonly expected?: DiffPreview;
  /** What the reads before the write have shown. */
  readonly lessons?: readonly Lesson[];
}

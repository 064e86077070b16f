import { standInsIn, ToolError, withStandInsDecoded, type WriteRequest } from '@countersign/domain';
import { ApiReader } from './api-reader';
import type { ApiReply, ReadPurpose } from './api-transport';

/** A read needs a value that only an earlier step of the plan will give. */
export class NotKnownYet extends ToolError {}

/** Keeps a stand-in from reaching an API, which would take it for a real value. */
export class StandInGuard extends ApiReader {
  override fetch(request: Omit<WriteRequest, 'api'>, purpose?: ReadPurpose): Promise<ApiReply> {
    const { path, headers, body = '' } = request;
    if (standInsIn(withStandInsDecoded([path, headers, body])).length === 0)
      return super.fetch(request, purpose);
    return Promise.reject(new NotKnownYet("The read needs a value that isn't known yet."));
  }
}

import type { CallOutcome } from '@countersign/contracts';
import { SECOND } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Call } from '../callers/call';
import { Clock } from '../ports/clock';
import { Log } from '../ports/log';
import { Meters } from '../ports/meters';
import { CurrentSettings } from '../ports/settings';
import { Tracer } from '../ports/tracer';
import { CallLog } from './call-log';
import { TracedCall } from './traced-call';

const UNKNOWN = '(unknown)';
const COULD_BE_A_NAME = /^[\w.-]{1,64}$/;

/** Tells the meters, the tracer, the call log and the debug log how a tool call ended. */
@Injectable()
export class CallRecorder {
  constructor(
    private readonly calls: CallLog,
    private readonly meters: Meters,
    private readonly clock: Clock,
    private readonly settings: CurrentSettings,
    private readonly log: Log,
    private readonly tracer: Tracer,
  ) {}

  /** Gives the call to work with, and to pass to `ended`. */
  began(call: Call): Call {
    const span = this.tracer.start('server', call.traceparent);
    return span ? new TracedCall(call, span) : call;
  }

  /** `startedAt` is from `performance.now()`. */
  ended(
    name: string,
    call: Call,
    startedAt: number,
    outcome: CallOutcome,
    changeId?: string,
  ): void {
    const { caller, correlationId } = call;
    const elapsed = performance.now() - startedAt;
    // An agent chooses an unknown name: it must make no new series, nor fill the buffer.
    const isKnown = outcome !== 'unknown_tool';
    const tool = isKnown || COULD_BE_A_NAME.test(name) ? name : UNKNOWN;
    this.meters.toolCall(isKnown ? name : UNKNOWN, outcome, elapsed / SECOND);
    if (call instanceof TracedCall) {
      const attributes = {
        'mcp.method.name': 'tools/call',
        'gen_ai.tool.name': isKnown ? name : undefined,
        'countersign.tenant.id': caller.tenantId,
        'countersign.change.id': changeId,
      };
      call.span.end(
        `tools/call ${isKnown ? name : UNKNOWN}`,
        attributes,
        outcome === 'ok' ? undefined : outcome,
      );
    }

    const durationMs = Math.round(elapsed * 100) / 100;
    const at = this.clock.now().getTime();
    this.calls.add({ at, caller, tool, outcome, durationMs, correlationId, changeId });
    if (this.settings.snapshot.logLevel !== 'debug') return;
    const who = { tenantId: caller.tenantId, callerId: caller.id, userId: caller.userId };
    this.log.debug(
      { correlationId, ...who, tool, outcome, durationMs, changeId },
      'A tool was called',
    );
  }
}

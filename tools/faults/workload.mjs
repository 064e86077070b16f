import { setTimeout as sleep } from 'node:timers/promises';
import { Balancer, REQUEST_TIMEOUT_MS } from './balancer.mjs';
import { editOf, forgettingOf, proposalOf, requestsOf } from './choices.mjs';
import { arrangeMishap, planEditOf, sequelsOf } from './plan-choices.mjs';
import { enrol } from './team.mjs';

const AGENTS = 12;
/** Leaves each model a few writes to learn from before it is dropped again. */
const PROPOSALS_PER_FORGET = 16;
/** An undo is skipped if its change hasn't ended within this time. */
const WAIT_TO_UNDO_MS = 5000;
/** How many continuations and undos may follow one another. */
const MOST_SEQUELS = 2;
const ENDS_WITH_A_SEQUEL = [
  'Applied',
  'PartlyApplied',
  'Stale',
  'Failed',
  'Cancelled',
  'Unconfirmed',
];
/** Statuses that are not retried. The history check reports a wrong 403 or 404. */
const FINAL_STATUSES = [200, 403, 404, 409];

/** Simulated agents and reviewers, which record their requests and the responses. */
export class Workload {
  /** Each has `reviews` by the id of a change: its own, its successor's and its undos'. */
  proposals = [];
  isDone = false;
  /** Pauses the workload while a fault is prepared, so that it doesn't finish before the faults. */
  isHeld = false;
  #tokens;

  constructor({ replicas, api }, seed, size) {
    Object.assign(this, { replicas, api, seed, size, balancer: new Balancer(replicas) });
  }

  async run() {
    const agent = async ({ key }) => {
      while (this.proposals.length < this.size) {
        if (this.isHeld) await sleep(20);
        else await this.#proposeAndReview(key);
      }
    };
    this.#tokens = await enrol(this.replicas[0]);
    const keys = [];
    while (keys.length < AGENTS) keys.push(await this.replicas[0].newKey('requester'));
    await Promise.all([...keys.map(agent), this.#keepForgetting()]);
    this.isDone = true;
  }

  async #keepForgetting() {
    for (let due = PROPOSALS_PER_FORGET; due < this.size; due += PROPOSALS_PER_FORGET) {
      while (this.proposals.length < due) await sleep(20);
      const options = { body: forgettingOf(this.seed, due), timeoutMs: REQUEST_TIMEOUT_MS };
      const send = (replica) => replica.http('/api/v1/models/forget', options);
      // A 404 means that there was nothing to forget.
      await this.balancer.retry('a forget', send, ({ status }) => [200, 404].includes(status));
    }
  }

  async #proposeAndReview(key) {
    const asked = proposalOf(this.seed, this.proposals.length);
    const proposal = { ...asked, edits: [], undoers: [], reviews: {} };
    this.proposals.push(proposal);

    if (proposal.steps) arrangeMishap(proposal, this.api);
    let change = await this.#propose(proposal, key);
    proposal.changeId = change.id;
    await this.#review(proposal, change, 'proposal');
    // The answer to the edit that won may have been lost.
    const successorId = proposal.edits.length > 0 && (await this.#show(change.id)).supersededBy;
    if (successorId) {
      change = { ...(await this.#show(successorId)), id: successorId };
      await this.#review(proposal, change, 'successor');
    }
    if (proposal.mishap?.kind === 'cancellation') await this.#cancel(proposal, change.id, key);
    if (proposal.steps) await this.#followPlan(proposal, change.id);
    else if (proposal.operation !== 'delete') await this.#undo(proposal, change.id);
  }

  async #propose({ mark, api, operation, args, steps }, key) {
    const [tool, input] = steps
      ? ['propose_plan', { title: mark, steps }]
      : [`${api}_${operation}`, args];
    const options = {
      _meta: { 'countersign/idempotencyKey': mark },
      timeoutMs: REQUEST_TIMEOUT_MS,
    };
    const changeIn = ({ body }) => body.result?.structuredContent?.change;
    const call = (replica) => replica.call(key, tool, input, options);
    return changeIn(await this.balancer.retry(`the proposal ${mark}`, call, changeIn));
  }

  async #review(proposal, change, stage) {
    const review = noteChange(proposal, change);
    // People try to approve what a rule has denied, too.
    if (change.approvedAt) return;
    if (proposal.waitMs) await sleep(proposal.waitMs);
    const requests = requestsOf(this.seed, proposal, stage);
    review.hasRaced ||= requests.length > 1;
    await Promise.all(requests.map((request) => this.#decide(proposal, change.id, request)));
  }

  async #decide(proposal, id, { verdict, by, delayMs }) {
    await sleep(delayMs);
    const review = proposal.reviews[id];
    const edit = proposal.steps ? planEditOf(proposal, by) : { arguments: editOf(proposal, by) };
    if (verdict === 'edit') proposal.edits.push({ by, ...edit });
    const bodies = {
      approve: {},
      reject: { reason: 'Not this one.' },
      edit,
    };
    const request = { verdict, by };
    review.sent.push(request);
    const { status, body } = await this.#rest(`${id}/${verdict}`, by, bodies[verdict], request);
    if (status !== 200) return;
    if (verdict === 'approve') review.votes.push(by);
    if (verdict === 'edit') noteChange(proposal, body);
    const receipt = { approve: body.approvedAt, reject: body.rejectedAt, edit: body.id }[verdict];
    // A vote that leaves the quorum short is no decision.
    if (verdict !== 'approve' || body.status !== 'PendingApproval')
      review.decisions.push({ verdict, receipt });
  }

  /** Asks twice, so the second request meets an undo that is open, written or refused. */
  async #undo(proposal, id) {
    const requests = requestsOf(this.seed, proposal, 'regret');
    if (requests.length === 0 || (await this.#ended(id)).status !== 'Applied') return;
    for (const [round, askers] of [requests, requests.slice(0, 1)].entries()) {
      proposal.undoers.push(...askers.map(({ by }) => by));
      const replies = await Promise.all(askers.map(({ by }) => this.#rest(`${id}/undo`, by, {})));
      const undos = replies.filter(({ status }) => status === 200).map(({ body }) => body);
      for (const undo of new Map(undos.map((each) => [each.id, each])).values())
        await this.#review(proposal, undo, `undo ${round}`);
    }
  }

  /** The plan may be pending, under way or over by then, so any answer will do. */
  async #cancel({ cancelMs }, id, key) {
    await sleep(cancelMs);
    const call = (replica) =>
      replica.call(key, 'cancel_change', { id }, { timeoutMs: REQUEST_TIMEOUT_MS });
    await this.balancer.retry(`cancelling ${id}`, call, ({ body }) => body.result);
  }

  /** People race to continue or undo a plan, and ask once more when its successor has ended. */
  async #followPlan(proposal, id, depth = 0) {
    const plan = await this.#ended(id);
    if (depth === MOST_SEQUELS || !plan.approvedAt || !ENDS_WITH_A_SEQUEL.includes(plan.status))
      return;
    const sequels = sequelsOf(this.seed, proposal, plan, depth);
    for (const [round, asked] of [sequels, sequels.slice(-1)].entries()) {
      const replies = await Promise.all(
        asked.map(({ verb, by }) => this.#rest(`${id}/${verb}`, by, {})),
      );
      const successors = replies.filter(({ status }) => status === 200).map(({ body }) => body);
      for (const successor of new Map(successors.map((each) => [each.id, each])).values()) {
        await this.#review(proposal, successor, `sequel ${depth} ${round}`);
        if (round === 0) await this.#followPlan(proposal, successor.id, depth + 1);
      }
    }
  }

  /** The change once it is no longer under way, or as it is when the wait runs out. */
  async #ended(id) {
    for (const deadline = Date.now() + WAIT_TO_UNDO_MS; ; await sleep(100)) {
      const change = await this.#show(id);
      if (!['Approved', 'Applying'].includes(change.status) || Date.now() > deadline) return change;
    }
  }

  async #show(id) {
    return (await this.#rest(id, 'outsider')).body;
  }

  /** Records the time of the first attempt in `request.at`. */
  #rest(path, by, body, request = {}) {
    const options = { body, token: this.#tokens[by], timeoutMs: REQUEST_TIMEOUT_MS };
    const send = (replica) => {
      request.at ??= performance.now();
      return replica.http(`/api/v1/changes/${path}`, options);
    };
    return this.balancer.retry(`/changes/${path}`, send, ({ status }) =>
      FINAL_STATUSES.includes(status),
    );
  }
}

/** Records a change that a client has seen, and any decision that a rule made. */
function noteChange({ reviews }, { id, approvedBy, approvedAt, rejectedBy, rejectedAt }) {
  if (reviews[id]) return reviews[id];
  const decisions = [];
  if (approvedBy?.startsWith('policy:'))
    decisions.push({ verdict: 'approve', receipt: approvedAt });
  if (rejectedBy?.startsWith('policy:')) decisions.push({ verdict: 'reject', receipt: rejectedAt });
  return (reviews[id] = { sent: [], votes: [], decisions });
}

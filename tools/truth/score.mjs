// Counts verdicts, and holds the counts against the targets. No I/O.

const TRUE_VERDICTS = ['right', 'hedged', 'warned'];

/** In percent, by pass. */
const TARGETS = {
  1: { true: 70, right: 0, refused: 3, undos: 70 },
  2: { true: 90, right: 85, refused: 3, undos: 80 },
};

/** The totals of some results, each of which is `{ service, pass, writes, undos }`. */
export function scoreOf(results) {
  const writes = results.flatMap((result) => result.writes);
  const undos = results.flatMap((result) => result.undos);
  const count = (rows, ...verdicts) => rows.filter((it) => verdicts.includes(it.verdict)).length;
  // Nothing was written after a fair refusal, so there is nothing to hold its diff against.
  const previewable = writes.filter((it) => !it.isAction && it.verdict !== 'rightly refused');
  return {
    writes: writes.length,
    previewable: previewable.length,
    true: count(previewable, ...TRUE_VERDICTS),
    right: count(previewable, 'right'),
    lost: count(writes, 'lost'),
    silentlyWrong: count(writes, 'silently wrong'),
    refused: count(writes, 'refused though valid'),
    undos: undos.length,
    undosWorked: count(undos, 'right'),
    undosRefused: count(undos, 'refused'),
    undosWrong: count(undos, 'wrong'),
  };
}

export const passesOf = (results) =>
  [...new Set(results.map(({ pass }) => pass))].map((pass) => [
    pass,
    results.filter((result) => result.pass === pass),
  ]);

/** A sentence for each target that is missed. */
export function missedTargets(results) {
  const missed = [];
  const atLeast = (percent, part, whole, what) => {
    if (part * 100 < percent * whole)
      missed.push(`${what}: ${part} of ${whole}, under ${percent}%.`);
  };
  for (const [pass, ofPass] of passesOf(results)) {
    const targets = TARGETS[pass];
    for (const result of ofPass) {
      const score = scoreOf([result]);
      const where = `Pass ${pass}, ${result.service}`;
      const harms = score.lost + score.silentlyWrong + score.undosWrong;
      if (harms > 0) missed.push(`${where}, lost, silently wrong or wrongly undone: ${harms}.`);
      atLeast(targets.true, score.true, score.previewable, `${where}, true`);
      atLeast(targets.right, score.right, score.previewable, `${where}, right`);
    }
    const { refused, writes, undosWorked, undos } = scoreOf(ofPass);
    if (refused * 100 > targets.refused * writes) {
      missed.push(
        `Pass ${pass}, refused though valid: ${refused} of ${writes}, over ${targets.refused}%.`,
      );
    }
    atLeast(targets.undos, undosWorked, undos, `Pass ${pass}, undos that worked`);
  }
  return missed;
}

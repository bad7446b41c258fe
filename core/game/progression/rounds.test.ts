import { expect, it } from 'vitest';
import { buildProject, listProblems } from '#core/testing/projects.ts';

it.each([
  [[1, 1, 2, 2, 4], []],
  [[1, 2, 1, 1, 2, 2], ['c1 is in round 2, but is played among the cities of round 1']],
  [[1, 1, 2, 2, 1, 2], ['c4 is in round 1, but is played among the cities of round 2']],
  [[2, 2, 'abc', 2], []],
])('cities in the rounds %j are warned of as %j', (rounds, warnings) => {
  const problems = listProblems(buildProject({ cities: rounds.map((round, at) => ({ key: `c${at}`, round })) }));
  expect(problems.flatMap((problem) => problem.match(/c\d is in round.*round \d/) ?? [])).toEqual(warnings);
});

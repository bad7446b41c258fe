import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { findRange, listJoins, readSegments, valueOnCurve } from './outline.ts';
import * as reshape from './reshape.ts';
import { findShape, stretchFormula, writeShape } from './shapes.ts';

const VIEW = [0, 59];
const read = (project, curve = 'cityMult') => readSegments(new Resolver(project), curve);
const sources = (project, curve) => read(project, curve).map(({ source }) => source);
const call = (project, source) => new Resolver(project).evaluate(source);
const handleAt = (project, x, curve) =>
  reshape.listValueHandles(read(project, curve), VIEW).find((each) => each.x === x);
const withCurve = (...segments) =>
  buildProject({
    curves: [{ key: 'f' }],
    curveSegments: segments.map(([from, to, source], at) => ({
      key: `s${at}`,
      curve: 'f',
      from,
      to,
      value: formula(source),
    })),
  });
const starter = buildProject({});

describe('shapes', () => {
  it.each([
    ['0.1 * x + 1', 'linear'],
    ['(index - 3) / 2', 'linear'],
    ['4 * 1.2 ^ (x - 22)', 'exponential'],
    ['2 * 3', 'constant'],
    ['x * x', 'custom'],
    ['2 ^ x + 1', 'custom'],
    ['idStride * x', 'custom'],
    ['1 +', 'custom'],
  ])('takes %s for %s', (source, shape) => expect(findShape(source)).toBe(shape));

  it('writes tidy numbers as they are, and others as exact quotients', () => {
    expect(writeShape('linear', [22, 4], [59, 41])).toBe('x - 18');
    expect(writeShape('linear', [0, 1], [21, 3.2])).toBe('2.2 * x / 21 + 1');
    expect(writeShape('exponential', [1, 5], [4, 40])).toBe('5 * 2 ^ (x - 1)');
    expect(writeShape('exponential', [22, 3], [59, 41])).toBe('3 * (41 / 3) ^ ((x - 22) / 37)');
  });

  it('passes through both points and reads back as the same preset', () => {
    const height = fc.integer({ min: 1, max: 1e6 }).map((count) => count / 100);
    const cases = [
      fc.constantFrom('linear', 'exponential'),
      fc.integer({ min: -50, max: 50 }),
      fc.integer({ min: 1, max: 90 }),
    ];
    fc.assert(
      fc.property(...cases, height, height, fc.constantFrom(1, -1, 1e40), (preset, x0, run, a, b, scale) => {
        const [segment] = read(
          withCurve([x0, x0 + run, writeShape(preset, [x0, a * scale], [x0 + run, b * scale])]),
          'f',
        );
        expect(segment.shape).toBe(preset);
        expect(segment.valueAt(x0) / scale).toBeCloseTo(a, 4);
        expect(segment.valueAt(x0 + run) / scale).toBeCloseTo(b, 4);
      }),
    );
  });

  it('stretches a formula again without nesting it, and tells brackets apart', () => {
    expect(stretchFormula('2 * (sqrt(x)) + 1', 3, -3)).toBe('6 * (sqrt(x))');
    expect(stretchFormula('2 * (sqrt(x))', 0.5, 0)).toBe('sqrt(x)');
    expect(stretchFormula('(x) * (x)', 2, 0)).toBe('2 * ((x) * (x))');
  });
});

describe('dragging', () => {
  it('holds cityMult on both sides of its jump', () => {
    const handles = reshape.listValueHandles(read(starter), VIEW).map(({ x, y }) => [x, y]);
    expect(handles).toEqual([
      [0, 1],
      [21, 3.1],
      [22, 4],
      [59, 41],
    ]);
  });

  it('moves one end of a line and leaves the other', () => {
    expect(sources(reshape.moveValue(starter, handleAt(starter, 59), 78))).toEqual(['0.1 * x + 1', '2 * x - 40']);
  });

  it('keeps a formula’s link to a setting', () => {
    const project = withCurve([0, 4, 'idStride * sqrt(x)']);
    const moved = reshape.moveValue(project, handleAt(project, 4, 'f'), 300);
    expect(sources(moved, 'f')).toEqual(['1.5 * (idStride * sqrt(x))']);
  });

  it('will not take an exponential through zero', () => {
    const project = withCurve([0, 4, '2 ^ x']);
    expect(reshape.moveValue(project, handleAt(project, 4, 'f'), -1)).toBe(project);
  });

  it('moves both sides of a smooth join, unless it is torn', () => {
    const project = withCurve([0, 10, 'x'], [10, 20, 'x']);
    const handle = handleAt(project, 10, 'f');
    expect(sources(reshape.moveValue(project, handle, 5), 'f')).toEqual(['0.5 * x', '1.5 * x - 10']);
    expect(sources(reshape.moveValue(project, handle, 5, true), 'f')).toEqual(['0.5 * x', 'x']);
  });

  it('moves a breakpoint within its neighbours, and keeps a smooth join smooth', () => {
    const project = withCurve([0, 10, 'x'], [10, 20, '3 * x - 20']);
    const [join] = listJoins(read(project, 'f'));
    expect(sources(reshape.moveBreakpoint(project, join, 15, VIEW), 'f')).toEqual(['x', '5 * x - 60']);
    expect(reshape.moveBreakpoint(project, join, 20, VIEW)).toBe(project);
    const moved = reshape.moveBreakpoint(starter, listJoins(read(starter))[0], 30, VIEW);
    expect([call(moved, 'cityMult(30)'), call(moved, 'cityMult(31)')]).toEqual([4, 13]);
  });

  it('keeps the step of cityMult, and its far end, when the knee is dragged to 15', () => {
    const moved = reshape.moveBreakpoint(starter, listJoins(read(starter))[0], 15, [0, 59]);
    for (const [x, y] of [
      [15, 2.5],
      [16, 3.4],
      [59, 41],
    ])
      expect(call(moved, `cityMult(${x})`)).toBeCloseTo(y, 9);
  });

  it('names the curve in the error of a cell that it takes out of range', () => {
    const sunk = buildProject({ ...LEMONADE_STAND, cities: [{ key: 'Town', mult: formula('cityMult(22) - 9') }] });
    expect(listProblems(sunk)).toEqual([expect.stringMatching(/^error cities.Town.mult: .* the curve cityMult/)]);
  });

  it('stops a breakpoint before a falling line reaches zero', () => {
    const project = withCurve([0, 5, '10 - x'], [5, 20, '7']);
    expect(reshape.moveBreakpoint(project, listJoins(read(project, 'f'))[0], 12, VIEW)).toBe(project);
  });
});

describe('segments', () => {
  it('splits without changing a value, and joins back', () => {
    fc.assert(
      fc.property(fc.integer({ min: 22, max: 58 }), (x) => {
        const { project } = reshape.splitSegment(starter, read(starter)[1], x);
        for (const at of [0, 21, 22, x, x + 1])
          expect(valueOnCurve(read(project), at)).toBe(call(starter, `cityMult(${at})`));
        const joined = reshape.joinSegments(project, listJoins(read(project))[1]);
        expect(joined.tables.get('curveSegments')).toEqual(starter.tables.get('curveSegments'));
      }),
      { numRuns: 10 },
    );
  });

  it.each([
    ['gap', [0, 5, 'x'], [8, 20, 'x']],
    ['overlap', [0, 9, 'x'], [8, 20, 'x']],
    ['overlap', [0, null, 'x'], [8, 20, 'x']],
    ['overlap', [0, 30, 'x'], [null, 20, 'x']],
  ])('finds and mends a %s', (kind, ...segments) => {
    const project = withCurve(...segments);
    const [join] = listJoins(read(project, 'f'));
    expect(join.kind).toBe(kind);
    expect(listProblems(reshape.mendJoin(project, join))).toEqual([]);
  });

  it('fits a preset to the ends that a segment has', () => {
    const project = reshape.applyPreset(starter, read(starter)[1], 'exponential', [22, 59]);
    expect(sources(project)[1]).toBe('4 * 10.25 ^ ((x - 22) / 37)');
  });

  it('shows an open end as far as the game uses it', () => {
    expect(findRange(read(starter), 59)).toEqual([0, 59]);
    expect(findRange(read(starter), 0)).toEqual([0, 32]);
  });

  it('adds a curve that formulas can call', () => {
    expect(call(reshape.addCurve(starter, 'rent'), 'rent(10)')).toBe(2);
  });
});

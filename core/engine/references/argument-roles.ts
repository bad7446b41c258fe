import type { CallNode, Node } from '../formula/parse.ts';

function nameOf({ callee }: CallNode): string {
  return callee.kind === 'name' ? callee.name.toLowerCase() : '';
}

/** The arguments that a call may give back, whole or an item of them. */
export function listResultArguments(call: CallNode): readonly Node[] {
  const { args } = call;
  const casesFrom = (first: number) => args.slice(first).filter((_, at, all) => at % 2 === 1 || at === all.length - 1);
  switch (nameOf(call)) {
    case 'if':
    case 'choose':
      return args.slice(1);
    case 'ifs':
      return casesFrom(0);
    case 'switch':
      return casesFrom(1);
    case 'iferror':
    case 'list':
      return args;
    case 'xlookup':
    case 'lookup':
      return args.slice(2);
    case 'index':
      return args.slice(0, 1);
    default:
      return [];
  }
}

export interface Comparison {
  readonly value: Node;
  readonly among: Node;
  readonly isCriterion: boolean;
}

/** The arguments that a call compares with others. Where `among` holds rows, text in `value` is a key. */
export function listComparedArguments(call: CallNode): Comparison[] {
  const { args } = call;
  const pair = (valueAt: number, amongAt: number, isCriterion = false) => {
    const [value, among] = [args[valueAt], args[amongAt]];
    return value && among ? [{ value, among, isCriterion }] : [];
  };
  const criteriaFrom = (first: number) =>
    args.flatMap((_, at) => (at >= first && (at - first) % 2 === 0 ? pair(at + 1, at, true) : []));
  switch (nameOf(call)) {
    case 'xlookup':
    case 'lookup':
    case 'match':
      return pair(0, 1);
    case 'contains':
      return [...pair(1, 0), ...pair(0, 1)];
    case 'switch':
      return args.flatMap((_, at) => (at % 2 === 1 && at < args.length - 1 ? pair(at, 0) : []));
    case 'countif':
    case 'countifs':
      return criteriaFrom(0);
    case 'sumif':
    case 'averageif':
      return pair(1, 0, true);
    case 'sumifs':
    case 'averageifs':
    case 'minifs':
    case 'maxifs':
      return criteriaFrom(1);
    default:
      return [];
  }
}

interface Node<T> {
  next?: WeakMap<object, Node<T>>;
  results?: Map<unknown, T>;
}

/**
 * Gives a function that remembers a result for as long as the lists that it came from live. A column is one shared
 * list until it changes, so a formula in every row does the work once, and nothing has to be invalidated.
 */
export function createListCache<T>(): (lists: readonly object[], key: unknown, compute: () => T) => T {
  const root: Node<T> = {};
  return (lists, key, compute) => {
    let node = root;
    for (const list of lists) {
      node.next ??= new WeakMap();
      const next = node.next.get(list) ?? {};
      node.next.set(list, next);
      node = next;
    }
    node.results ??= new Map();
    const result = node.results.get(key) ?? compute();
    node.results.set(key, result);
    return result;
  };
}

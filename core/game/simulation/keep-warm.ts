const lastOfEachClass = new Map<unknown, object>();

/**
 * V8 throws away the code that it has compiled for a class once no object of it is left, as happens to these whenever
 * the designer pauses. The next edit would then take three times as long to draw, so the last one made is kept.
 */
export function keepWarm(instance: object): void {
  lastOfEachClass.set(instance.constructor, instance);
}

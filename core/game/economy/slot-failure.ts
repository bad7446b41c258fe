import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';

/** What people call a row. */
export type Namer = (table: string, key: string) => string;

/** A Failure of play. That knows rows only by their keys, so whoever has the project says it again in names. */
export class SlotFailure extends Failure {
  readonly say: (name: Namer) => Text;

  constructor(say: (name: Namer) => Text, address: string) {
    super(
      say((_, key) => key),
      { address },
    );
    this.say = say;
  }
}

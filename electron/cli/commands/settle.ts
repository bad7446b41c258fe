import { Failure } from '#core/base/text/failure.ts';
import { type Choose, type Conflict, canKeepBoth } from '#core/tools/merge/conflict.ts';
import { describeConflict, listUnsettled, settleConflicts } from '#core/tools/merge/unsettled.ts';
import { defineCommand } from '../command.ts';
import { choiceOption, repeatedOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from './team-messages.ts';

const keepOption = choiceOption('--keep', messages.keepHelp, { ours: 'ours', theirs: 'theirs', both: 'both' });

export default defineCommand({
  name: 'settle',
  summary: messages.settle,
  parameters: {
    loaded: projectArgument,
    keep: keepOption,
    addresses: repeatedOption('--at <ADDRESS>', messages.atHelp),
  },
  async run({ loaded, keep, addresses }, { language }) {
    let { project } = loaded.onDisk.stored;
    const open = listUnsettled(project);
    const address = addresses.find((each) => !open.some((conflict) => conflict.address === each));
    if (address !== undefined) throw new Failure(messages.noConflict({ address }), { address });
    const isChosen = (conflict: Conflict) =>
      (addresses.length === 0 || addresses.includes(conflict.address)) && (keep !== 'both' || canKeepBoth(conflict));
    const choose: Choose = (conflict) => (keep && isChosen(conflict) ? keep : 'later');
    const settled = open.filter((conflict) => choose(conflict) !== 'later').map((conflict) => conflict.address);
    if (settled.length > 0)
      ({ project } = (await loaded.save((saved) => settleConflicts(saved, choose), { isInBase: true })).stored);

    const conflicts = listUnsettled(project).map((conflict) => ({
      address: conflict.address,
      ours: conflict.ours ?? null,
      theirs: conflict.theirs ?? null,
      message: describeConflict(conflict)[language],
    }));
    return {
      json: { settled, conflicts },
      lines: [
        ...conflicts.map(({ address, message }) => `${address}: ${message}`),
        messages.settled({ count: settled.length, left: conflicts.length }),
      ],
      failed: conflicts.length > 0,
    };
  },
});

import { buildXlsx } from '#core/tools/sheets/testing/files.ts';

const worked = (formula: string, value: number) => `<c><f>${formula}</f><v>${value}</v></c>`;

const FARMS = ['Wheat', 'Carrots', 'Apples', 'Grapes', 'Truffles'];

/** Three sheets as a designer lays them out: titles, blocks side by side, formulas filled down, and a remark. */
export function buildFarmWorkbook(): Uint8Array {
  const side = [
    ['First cost', 10],
    ['Cost growth', 8],
  ];
  const farms = FARMS.map((name, at) => [
    name,
    at === 0 ? worked('$H$3', 10) : worked(`B${at + 3}*$H$4`, 10 * 8 ** at),
    2 ** at,
    worked(`B${at + 4}*Constants!$B$3`, 5 * 8 ** at),
    worked(`D${at + 4}/C${at + 4}`, 5 * 4 ** at),
    null,
    ...(side[at + 1] ?? []),
  ]);
  const levels = [1, 2, 3, 4, 5].map((level) => [level, worked(`Constants!$B$4*A${level + 1}^2`, 100 * level ** 2)]);
  return buildXlsx({
    Farms: [
      ['Farms, in the order in which they open'],
      [],
      ['Name', 'Cost', 'Time', 'Income', 'Income per second', null, ...(side[0] ?? [])],
      ...farms,
      [],
      ['Ask the producer whether truffles stay in.'],
    ],
    Levels: [['Level', 'Experience'], ...levels, [6, worked('INDIRECT("B6")+1100', 3600)]],
    Constants: [['What the other sheets go by'], [], ['Yield share', 0.5], ['Base experience', 100]],
  });
}

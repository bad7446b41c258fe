import { text } from '#core/base/text/text.ts';
import { choices, column, defineSettings, nameColumn, positionColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

export const MIN_GRID_CELLS = 3;
export const MAX_GRID_CELLS = 256;

export const layoutSettings = defineSettings(['Floor plans', '平面布局'], {
  walkSpeed: column(
    'number',
    ['Walking speed', '步行速度'],
    ['How many cells a worker walks in a second.', '员工每秒走过的格数。'],
    { default: 5, above: 0 },
  ),
  counterSeconds: column(
    'number',
    ['Time at the counter', '柜台用时'],
    ['How long one customer takes up a customer spot.', '一位顾客占用一个顾客点位的时间。'],
    { default: 2, above: 0, unit: 'seconds' },
  ),
  diningSeconds: column(
    'number',
    ['Time at a table', '用餐时间'],
    ['How long one customer takes up a seat.', '一位顾客占用一个座位的时间。'],
    { default: 10, above: 0, unit: 'seconds' },
  ),
});

export const layouts = defineTable({
  name: 'layouts',
  label: text('Layouts', '布局'),
  description: text(
    'Floor plans. They set how far dishes are carried, and how many customers fit.',
    '餐厅的平面布局，决定送餐距离和可容纳的顾客数。',
  ),
  columns: {
    name: nameColumn,
    width: column('integer', ['Width', '宽度'], ['The grid’s width, in cells.', '网格的宽度（格）。'], {
      required: true,
      min: MIN_GRID_CELLS,
      max: MAX_GRID_CELLS,
    }),
    height: column('integer', ['Height', '高度'], ['The grid’s height, in cells.', '网格的高度（格）。'], {
      required: true,
      min: MIN_GRID_CELLS,
      max: MAX_GRID_CELLS,
    }),
  },
});

const IN_LAYOUT_FILE = { parent: 'layout', folder: 'layouts' } as const;

const layout = column('reference', ['Layout', '布局'], ['The floor plan that it is on.', '所在的平面布局。'], {
  target: 'layouts',
  required: true,
});

// These have no limits of their own: a thing off the grid must stay on the drawing, where it can be dragged back.
const cell = {
  x: column('integer', ['X', 'X'], ['Cells from the left edge, from 0.', '距左边缘的格数，从 0 开始。'], {
    required: true,
  }),
  y: column('integer', ['Y', 'Y'], ['Cells from the top edge, from 0.', '距上边缘的格数，从 0 开始。'], {
    required: true,
  }),
};

const side = { default: 1, min: 1, max: MAX_GRID_CELLS } as const;
const rectangle = {
  ...cell,
  width: column('integer', ['Width', '宽度'], ['How many cells it covers, rightwards.', '向右占据的格数。'], side),
  height: column('integer', ['Height', '高度'], ['How many cells it covers, downwards.', '向下占据的格数。'], side),
};

export const layoutZones = defineTable({
  name: 'layoutZones',
  label: text('Zones', '区域'),
  description: text(
    'The rooms of a floor plan. Workers pass from one to another only through connectors.',
    '平面布局中的房间。员工只能经由通道在区域之间往来。',
  ),
  ...IN_LAYOUT_FILE,
  columns: {
    layout,
    name: nameColumn,
    kind: column(
      'enum',
      ['Kind', '类型'],
      ['What the floor looks like. It does not change income.', '地面的样式，不影响收入。'],
      {
        default: 'dining',
        choices: choices({
          kitchen: ['Kitchen', '厨房'],
          counter: ['Counter', '点餐区'],
          dining: ['Dining room', '用餐区'],
          bar: ['Bar', '吧台区'],
          terrace: ['Terrace', '露台'],
          lane: ['Drive-through lane', '车道'],
        }),
      },
    ),
  },
});

export const layoutAreas = defineTable({
  name: 'layoutAreas',
  label: text('Floor areas', '地面'),
  description: text(
    'The rectangles of floor that make up each zone. Cells with no floor are outside.',
    '组成各区域的矩形地面。没有地面的格子属于店外。',
  ),
  ...IN_LAYOUT_FILE,
  columns: {
    layout,
    zone: column('reference', ['Zone', '区域'], ['The zone that this floor belongs to.', '这块地面所属的区域。'], {
      target: 'layoutZones',
      required: true,
    }),
    ...rectangle,
  },
});

export const layoutWalls = defineTable({
  name: 'layoutWalls',
  label: text('Walls', '墙体'),
  description: text(
    'Boundaries that nobody can cross. They must close the floor in, except at an entrance.',
    '无法穿过的边界。除入口外，必须把地面完全围住。',
  ),
  ...IN_LAYOUT_FILE,
  columns: {
    layout,
    kind: column(
      'enum',
      ['Kind', '类型'],
      ['What it looks like. All kinds block the way.', '外观样式。所有类型都会挡路。'],
      {
        default: 'wall',
        choices: choices({ wall: ['Wall', '墙'], counter: ['Counter', '柜台'], hedge: ['Hedge', '绿篱'] }),
      },
    ),
    ...rectangle,
  },
});

export const layoutConnectors = defineTable({
  name: 'layoutConnectors',
  label: text('Connectors', '通道'),
  description: text('Doorways, which join the zones beside them.', '连接相邻区域的门或过道。'),
  ...IN_LAYOUT_FILE,
  columns: { layout, ...rectangle },
});

export const layoutEntrances = defineTable({
  name: 'layoutEntrances',
  label: text('Entrances', '入口'),
  description: text('Openings in the boundary, where customers come in.', '边界上的开口，顾客由此进入。'),
  ...IN_LAYOUT_FILE,
  columns: { layout, ...rectangle },
});

export const layoutPads = defineTable({
  name: 'layoutPads',
  label: text('Station pads', '工位点'),
  description: text(
    'Where stations stand: a template’s first station on pad 1, and so on.',
    '工位摆放的位置：模板的第一个工位放在 1 号工位点，依此类推。',
  ),
  ...IN_LAYOUT_FILE,
  columns: { layout, position: { ...positionColumn, label: text('Number', '编号') }, ...rectangle },
});

export const layoutSpots = defineTable({
  name: 'layoutSpots',
  label: text('Customer spots', '顾客点位'),
  description: text('Where a customer stands to be served.', '顾客站着等候取餐的位置。'),
  ...IN_LAYOUT_FILE,
  columns: { layout, ...cell },
});

export const layoutTables = defineTable({
  name: 'layoutTables',
  label: text('Dining tables', '餐桌'),
  description: text(
    'Tables block the way. Their seats are what holds customers.',
    '餐桌会挡路，容纳顾客的是它的座位。',
  ),
  ...IN_LAYOUT_FILE,
  columns: { layout, ...rectangle },
});

export const layoutSeats = defineTable({
  name: 'layoutSeats',
  label: text('Seats', '座位'),
  description: text('Where a customer sits to eat.', '顾客坐下用餐的位置。'),
  ...IN_LAYOUT_FILE,
  columns: {
    layout,
    table: column(
      'reference',
      ['Table', '餐桌'],
      [
        'The table that it stands at and moves with. With none, it is a stool.',
        '所属的餐桌，座位随它一起移动。留空则为吧凳。',
      ],
      { target: 'layoutTables' },
    ),
    ...cell,
  },
});

/** The table that holds each kind of thing on a plan, from the floor upwards. */
export const THING_TABLES = {
  area: layoutAreas,
  wall: layoutWalls,
  connector: layoutConnectors,
  entrance: layoutEntrances,
  pad: layoutPads,
  spot: layoutSpots,
  table: layoutTables,
  seat: layoutSeats,
} as const;

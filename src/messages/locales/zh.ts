// Simplified Chinese, machine-translated.

import type { Messages } from '../en.ts';

const ways = { up: '上', right: '右', down: '下', left: '左' };

export const messages: Messages = {
  title: '滑块拼图',
  sizePicker: '棋盘大小',
  modePicker: '模式',
  daily: '每日',
  practice: '练习',
  moves: '步数',
  hints: '提示',
  undo: '撤销',
  redo: '重做',
  restart: '重新开始',
  hint: '提示',
  routeHint: '路线提示',
  newPractice: '新的练习题',
  playToday: '玩今天的题目',
  seeGoal: '查看目标',
  showNumbers: '显示数字',
  arrowsMoveTile: '方向键移动滑块',
  howToPlay: '玩法',
  privacy: '隐私',

  board: (columns, rows = columns) => `滑块拼图，${columns}乘${rows}`,
  tile: (tile, row, column, canMove) =>
    `滑块${tile}，第${row}行，第${column}列，${canMove ? '可以' : '不能'}移动`,
  row: (row, cells) => `第${row}行：${cells}`,
  gap: '空格',
  goal: (last) => `目标：从左到右、从上到下排好1到${last}，空格在最后。`,
  gapKeys: '方向键移动空格。',
  tileKeys: '方向键把滑块移入空格。',
  otherKeys: '按Tab选择可移动的滑块，按回车键或空格键滑动。',

  loading: '正在加载…',
  invitation: '滑动滑块，把它们排好顺序。',
  searching: '正在寻找路线…',
  hintSlide: (tile, way) => `把滑块${tile}向${ways[way]}滑。`,
  hintShortest: '这是从当前局面出发的最短路线的第一步。',
  hintUnproved: '这条路线不一定最短。',
  notSaving: '进度没有被保存。',

  moved: (tile) => `已移动滑块${tile}。`,
  gapAt: (row, column) => `空格在第${row}行，第${column}列。`,
  undone: '已撤销一步。',
  redone: '已重做一步。',
  restarted: '已重新开始。',
  restored: '已恢复之前的进度。',
  newBoard: '新的题目。',

  solved: (moves, hints) =>
    `用${moves}步完成，${hints ? `使用了${hints}次提示` : '没有使用提示'}。`,
  nextDaily: (time) => `下一道每日题目将在当地时间${time}更新。`,
  share: '分享成绩',
  copied: '成绩已复制。',
  copyByHand: '复制以下内容即可分享',
  watch: '观看解法',
  stopWatching: '停止观看',
  pause: '暂停',
  play: '播放',
  step: '单步',
  solutionShortest: '一种最短解法。',
  solutionUnproved: '一种解法，可能还有更短的。',
  solutionStep: (step, steps) => `第${step}步，共${steps}步。`,

  keepPlaying: '继续玩',
  replaceQuestion: '这道题还没有完成。要换一道新的吗？',
  replace: '更换题目',
  unreadableQuestion: '无法读取存档。除非你重置，否则它会保持原样。',
  continueUnsaved: '不保存并继续',
  resetSaved: '重置存档',
  rivalQuestion: (moves) => `找到了一份已走${moves}步的存档。如果继续玩，当前进度会覆盖它。`,
  useSaved: '使用存档',
  deleteQuestion: '要删除本网站所有拼图的存档吗？',
  delete: '删除',

  privacySaved:
    '开始玩之后，你的棋盘、步骤、提示和选择会保存在这个浏览器里（IndexedDB），仅用于本网站。' +
    '没有账号、Cookie或服务器。使用无痕窗口或清除网站数据可能会丢失这些内容。',
  privacyUnsaved: '这个拼图不保存也不发送任何内容。关闭页面后进度即消失。',
  privacyLink: '本网站的隐私声明',
  deleteProgress: '删除已保存的进度',
  deleteScope: '删除会涉及本网站的所有拼图。',
  deleted: '已删除保存的进度。',
  deleteFailed: '未删除任何内容：浏览器的存储不可用。',

  helpBoards: '3 × 3是八数码，4 × 4是十五数码。初学者建议从小的开始。',
  helpRules:
    '从左到右、从上到下排好滑块，空格在最后。与空格共边的滑块可以滑入空格：' +
    '点击、轻触或拖动即可。',
  helpLine: '与空格同行或同列的滑块可以推动中间的滑块。',
  helpUndo: 'Ctrl+Z或⌘Z撤销一步，加上Shift可以重做。',
  helpStrategy:
    '想好空格下一步要去哪里。\n' +
    '先完成最上面一行。\n' +
    '已经归位的滑块有时需要暂时让路。\n' +
    '让空格在2 × 2的区域里绕一圈，三个滑块就会轮换。\n' +
    '来回滑动同一个滑块不会有进展。',

  boardRefused: (cause) => `未使用页面提供的棋盘：${cause}。`,
  boardShape: (cells) => `${cells}格无法组成每边2到8格且至少6格的棋盘`,
  boardStranger: (value, highest) => `“${value}”不是滑块；请使用1到${highest}，并用0表示空格`,
  boardRepeat: (tile, missing) => `${tile}出现了两次，缺少${missing}`,
  boardUnsolvable: '它无解；交换任意两个滑块即可修正',
  boardFinished: '它已经完成了',
  boardUneven: '各行长度不一致',
  boardRowless: (cells) => `${cells}格需要分行（如1 2 3/4 0 5）或指定大小`,
  curledQuote: '值以弯引号开头，因此在第一个空格处被截断；请使用直引号',
  tooLong: '值太长',
  imageRefused: (cause) => `无法显示图片：${cause}。`,
  imageAddress: '它的地址不是网址',
  imageBlocked: '页面的安全策略阻止了它',
  imageStatus: (status) => `服务器返回了${status}`,
  imageFormat: '该文件不是这个浏览器能显示的图片',
  imageUnreachable: '它不存在、无法访问或不是图片',
};

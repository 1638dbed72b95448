// Japanese, machine-translated.

import type { Messages } from '../en.ts';

const ways = { up: '上', right: '右', down: '下', left: '左' };

export const messages: Messages = {
  title: 'スライドパズル',
  sizePicker: '盤の大きさ',
  modePicker: 'モード',
  daily: '日替わり',
  practice: '練習',
  moves: '手数',
  hints: 'ヒント',
  undo: '戻す',
  redo: '進む',
  restart: '最初から',
  hint: 'ヒント',
  routeHint: '経路ヒント',
  newPractice: '新しい練習問題',
  playToday: '今日の問題へ',
  seeGoal: '完成図を見る',
  showNumbers: '番号を表示',
  arrowsMoveTile: '矢印キーでタイルを動かす',
  howToPlay: '遊び方',
  privacy: 'プライバシー',

  board: (columns, rows = columns) => `スライドパズル、${columns}×${rows}`,
  boardRole: '盤面',
  tile: (tile, row, column, canMove) =>
    `タイル${tile}、${row}行${column}列、${canMove ? '動かせます' : '動かせません'}`,
  row: (row, cells) => `${row}行目：${cells}`,
  gap: '空き',
  goal: (last) => `完成図：1から${last}を左上から順に並べ、最後が空きマスです。`,
  gapKeys: '矢印キーで空きマスを動かします。',
  tileKeys: '矢印キーでタイルを空きマスへ動かします。',
  hintShortcut: 'Hキーでヒントを表示します。',
  positionShortcut: 'Pキーで配置を読み上げます。',
  otherKeys: 'Tabで動かせるタイルを選び、EnterかSpaceで動かします。',

  loading: '読み込み中…',
  invitation: 'タイルを動かして順番に並べましょう。',
  searching: '経路を探しています…',
  hintSlide: (tile, way) => `タイル${tile}を${ways[way]}へ。`,
  hintShortest: 'ここからの最短経路の一手目です。',
  hintUnproved: '最短の経路とは限りません。',
  notSaving: '進行状況は保存されていません。',

  moved: (tile) => `タイル${tile}を動かしました。`,
  gapAt: (row, column) => `空きマスは${row}行${column}列です。`,
  movedBack: (tile) => `タイル${tile}を戻しました。`,
  wall: 'その方向には動かせません。空きマスは端にあります。',
  hintKey: (way) => `盤面で${ways[way]}矢印キーを押してください。`,
  nextActions: (actions) => `次にできること：${actions}。`,
  undone: '一手戻しました。',
  redone: '一手進めました。',
  restarted: '最初に戻りました。',
  redoRestores: '「進む」で元の状態に戻せます。',
  restored: '途中の状態に戻しました。',
  newBoard: '新しい問題です。',

  solved: (moves, hints) =>
    `${moves}手で完成しました（${hints ? `ヒント${hints}回` : 'ヒントなし'}）。`,
  nextDaily: (time) => `次の盤面は${time}に届きます。`,
  nextDailyMidnight: '次の盤面は午前0時に届きます。',
  continueAt: (host) => (host ? `${host}へ進む` : '進む'),
  share: '結果を共有',
  copied: '結果をコピーしました。',
  copyByHand: 'これをコピーして共有できます',
  watch: '解答例を見る',
  watchMine: '自分の手順を見る',
  replay: '再生中',
  replayMine: 'あなたの手順です。',
  replayEnded: '再生が終わりました。',
  stepBack: '1手戻る',
  stopWatching: '終了',
  pause: '一時停止',
  play: '再生',
  step: '一手ずつ',
  solutionShortest: '最短の解答です。',
  solutionUnproved: '解答の一例です。もっと短い解答があるかもしれません。',
  solutionStep: (step, steps) => `${steps}手中${step}手目。`,

  earlier: '過去の盤面',
  newer: '新しい日',
  older: '古い日',
  markSolved: '完成',
  markBegun: '途中',
  markUntouched: '未着手',
  markUnreadable: '読み取れません',
  staysEarlier: 'この盤面は「過去の盤面」に残ります。',
  linkDamaged: 'リンクが壊れているため、通常の盤面を表示しています。',
  linkNotOffered: 'リンクの盤面はここでは遊べません。',
  linkFuture: 'リンクの盤面は未来の日付のものです。',
  keepPlaying: 'このまま続ける',
  replaceQuestion: 'この問題はまだ完成していません。新しい問題に替えますか？',
  linkQuestion: '開いたリンクは別の盤です。途中の盤を置き換えますか？',
  mergeQuestion: (boards) => `コピーは、ここで途中または読み取れない盤を${boards}枚置き換えます。`,
  useCopy: 'コピーの盤を使う',
  keepMine: '自分の盤を残す',
  replace: '問題を替える',
  unreadableQuestion: '保存データを読み込めませんでした。リセットしない限りそのまま残ります。',
  continueUnsaved: '保存せずに続ける',
  resetSaved: '保存データをリセット',
  rivalQuestion: (moves) =>
    `${moves}手まで進んだ保存データが見つかりました。このまま続けると上書きされます。`,
  useSaved: '保存データを使う',
  deleteQuestion: 'このサイトのすべてのパズルの保存データを削除しますか？',
  delete: '削除',

  privacySaved:
    '遊び始めると、盤面・手順・ヒント・設定がこのブラウザー（IndexedDB、一時的にWeb Storage）に、このサイト専用として保存されます。アカウント、Cookie、サーバーは使いません。プライベートウィンドウやサイトデータの消去で失われることがあります。',
  privacyUnsaved: 'このパズルは何も保存せず、送信もしません。ページを閉じると進行状況は消えます。',
  privacyLink: 'このサイトのプライバシー通知',
  privacySafari:
    'Safariでは、このサイトを訪れないまま7日間使うと消去されます。別のサイトから埋め込まれている場合は、終了時に消去されます。',
  saveCopy: 'コピーを保存',
  loadCopy: 'コピーを読み込む',
  copyLoaded: (boards) => `コピーから${boards}件の盤面を取り込みました。`,
  copyStored: '進行状況は保存されました。',
  copyUnsaved: (boards) => `${boards}枚は保存されず、このページを開いている間だけ残ります。`,
  copyWriting: 'コピーを作成中…',
  copySaved: (boards) => `${boards}枚の盤のコピーを作成しました。`,
  copyPartial: 'ストレージを読み取れなかったため、このページにある分だけの不完全なコピーです。',
  copyInFrame: 'ファイルがダウンロードされない場合は、この文字列をファイルに貼り付けてください',
  leftBehind: (boards) => `${boards}枚は、ここの方が同じかそれ以上進んでいるため除きました。`,
  leftPractice: (boards) => `${boards}枚は、ここで別の練習が途中のため除きました。`,
  leftDeclined: (boards) => `${boards}枚は、自分の盤を残すため除きました。`,
  leftUnreadable: (boards) => `${boards}枚は、ここの保存データを読み取れないため除きました。`,
  copyRefused: (cause) => `読み込めませんでした：${cause}。`,
  copyTooLarge: 'ファイルが20 MBを超えています',
  copyForeign: 'このゲームのコピーではありません',
  copyDamaged: 'ファイルが途中で切れているか壊れています',
  copyNewer: 'より新しいバージョンのゲームのファイルです',
  deleting: '削除しています…',
  deleteProgress: '保存データを削除',
  deleteScope: '削除は、このサイトのすべてのパズルが対象です。',
  deleted: '保存データを削除しました。',
  deleteOwed:
    '削除はまだ終わっていません。ストレージが応答しだい続行します（再読み込み後も同様です）。',
  deleteFailed: 'ブラウザーのストレージが使えないため、削除できませんでした。',

  teachMe: '教えて',
  helpCoach: '初めてですか？必ず解ける方法をコーチが1手順ずつ教えます。',
  coachKey: '薄いタイルは動かさないでください。',
  coachHome: (tile) =>
    `タイル${tile}を定位置（点線のマス）へ運びます。進みたい側に空きを回り込ませて${tile}を動かす、を繰り返します。`,
  coachPark: (first, second) =>
    `${first}だけ先に入れると${second}が入れないので、行の最後の2枚は一緒に入れます。まず${first}を${second}の定位置（点線の角）に仮置きします。`,
  coachParkSideways: (first, second) =>
    `最後の2行は1列ずつそろえるので、${first}と${second}を一緒に入れます。まず${first}を${second}の定位置（点線のマス）に仮置きします。`,
  coachBring: (first, second) =>
    `${first}はそのままにして、後に続けるように${second}を隣の点線のマスへ運びます。`,
  coachTurn: (first, second) =>
    `2枚を回し入れます。どちらも動かさずに空きを${first}の定位置へ運び、${first}、${second}の順に動かします。`,
  coachFree: (first, second) =>
    `${first}が仮置きのままでは${second}が出られません。いったん、それぞれを点線のマスへ動かします。`,
  coachClear: (first, second) =>
    `今${first}を仮置きすると${second}が閉じ込められます。${first}はそのままで、先に${second}を点線のマスへ逃がします。`,
  coachCircle: '残りは3枚です。そろうまで、4つのマスの中で空きを同じ向きに回し続けます。',
  coachTarget: (tile, row, column) => `タイル${tile}は${row}行${column}列へ。`,
  coachBroken: '必要なタイルが動きましたが、大丈夫です。',
  coachAhead: 'いいですね、手順を省けました。',
  helpBoards: '3 × 3は8パズル、4 × 4は15パズルです。初めての方は小さいほうから始めましょう。',
  helpRules:
    'タイルを左上から順に並べ、最後を空きマスにします。空きマスと辺で接するタイルは、' +
    'クリック、タップ、ドラッグで動かせます。',
  helpLine: '空きマスと同じ行や列のタイルは、間のタイルごと動かせます。',
  helpUndo: 'Ctrl+Zまたは⌘Zで一手戻し、Shiftを加えると進みます。',
  helpStrategy:
    '空きマスを次にどこへ運ぶかを考えましょう。\n' +
    'まず一番上の行をそろえましょう。\n' +
    '置いたタイルをいったんどかすこともあります。\n' +
    '2 × 2の中で空きマスを一周させると、3枚のタイルが回ります。\n' +
    '同じタイルを往復させても進みません。',

  boardRefused: (cause) => `ページの盤面は使えませんでした：${cause}。`,
  boardShape: (cells) => `${cells}マスでは、各辺2〜8で6マス以上の盤面になりません`,
  boardStranger: (value, highest) =>
    `「${value}」はタイルではありません。1から${highest}と、空きマスの0を使ってください`,
  boardRepeat: (tile, missing) => `${tile}が2つあり、${missing}がありません`,
  boardUnsolvable: '解けない配置です。どれか2枚を入れ替えると解けます',
  boardFinished: 'すでに完成しています',
  boardUneven: '行の長さがそろっていません',
  boardRowless: (cells) =>
    `${cells}マスの場合は、1 2 3/4 0 5のように行を区切るか、サイズを指定してください`,
  curledQuote:
    '曲がった引用符で始まっているため、最初の空白で途切れています。まっすぐな引用符を使ってください',
  tooLong: '値が長すぎます',
  imageRefused: (cause) => `画像を表示できません：${cause}。`,
  imageAddress: 'アドレスがウェブのアドレスではありません',
  imageBlocked: 'ページのセキュリティポリシーでブロックされています',
  imageStatus: (status) => `サーバーの応答は${status}でした`,
  imageFormat: 'このブラウザーで表示できる画像ではありません',
  imageUnreachable: '見つからないか、接続できないか、画像ではありません',
};

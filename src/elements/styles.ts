import { boardStyles } from './board/styles.ts';
import { cardStyles } from './card/styles.ts';
import { themeStyles } from './card/theme.ts';
import { coachStyles } from './coach/styles.ts';
import { controlStyles } from './controls/styles.ts';
import { dialogStyles } from './dialog/styles.ts';
import { headerStyles } from './header/styles.ts';
import { panelStyles } from './panels/styles.ts';
import { resultStyles } from './result/styles.ts';
import { widgetStyles } from './widgets/styles.ts';

/** Later sheets outrank earlier ones. */
export const styles = [
  themeStyles,
  cardStyles,
  widgetStyles,
  headerStyles,
  boardStyles,
  controlStyles,
  coachStyles,
  resultStyles,
  panelStyles,
  dialogStyles,
];

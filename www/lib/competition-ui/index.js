// What boards, contests and matches share on screen.

export { Asked, useAsked, useCompetition, useDoing } from './asking.jsx';
export { BoardList } from './board-list.jsx';
export { NameForm, PlayingAs, ProfileButton } from './naming.jsx';
export { Posting } from './posting.jsx';
export { dateLabel, signed, spanLabel } from './words.js';

// All the features. Taking one out of this list, and deleting its folder, removes it.

import boards from './boards/index.js';
import bring from './bring/index.js';
import club from './club/index.js';
import contests from './contests/index.js';
import course from './course/index.js';
import custom from './custom/index.js';
import drills from './drills/index.js';
import duo from './duo/index.js';
import editor from './editor/index.js';
import fullscreen from './fullscreen/index.js';
import ghost from './ghost/index.js';
import hints from './hints/index.js';
import online from './online/index.js';
import open from './open/index.js';
import options from './options/index.js';
import profile from './profile/index.js';
import puzzles from './puzzles/index.js';
import quickMatch from './quick-match/index.js';
import records from './records/index.js';
import result from './result/index.js';
import review from './review/index.js';
import scanning from './scanning/index.js';
import settings from './settings/index.js';
import share from './share/index.js';
import speech from './speech/index.js';
import versus from './versus/index.js';
import viewer from './viewer/index.js';

export default [
  boards,
  bring,
  club,
  contests,
  course,
  custom,
  drills,
  duo,
  editor,
  fullscreen,
  ghost,
  hints,
  online,
  open,
  options,
  profile,
  puzzles,
  quickMatch,
  records,
  result,
  review,
  scanning,
  settings,
  share,
  speech,
  versus,
  viewer,
];

// Games as links, codes and files, in and out.

export { challengeFragment, clipped, fromCode, MAX_CAPTION, MAX_NAME, toCode } from './code.js';
export { copy, copyPicture, replayFile, saveFile, saveReplay } from './copy.js';
export { encodingOf, isExport } from './export-file.js';
export { contestIn, isLocalLink, roomIn } from './invitations.js';
export {
  isForeignFile,
  isReplayFile,
  readAll,
  readFumen,
  readFumenText,
  readPasted,
  readPiece,
  readReplay,
} from './read.js';
export { rulesIn } from './rules-text.js';
export { canSend, send } from './send.js';

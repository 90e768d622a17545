// What is shown of a round: its terms, its players, the other fields and the standings.

export { Avatar } from './avatar.jsx';
export { CommonRules, HandicapSelect, TermsForm, termsLabel } from './form.jsx';
export { Gallery, showRivals } from './gallery.js';
export { NameField, NicknameField } from './name-fields.jsx';
export { Standings, sideName, winnerWords } from './standings.jsx';

// What is shown of a round: its terms, the other fields and the standings.

export { HandicapSelect, TermsForm, termsLabel } from './form.jsx';
export { Gallery, showRivals } from './gallery.js';
export { NameField, NicknameField } from './name-fields.jsx';
export { Standings, winnerWords } from './standings.jsx';

// Checked ways to look at a value whose type isn't known.

export { fieldsOf, isKeyOf, isOneOf, itemsOf, keysOf } from './checks.js';

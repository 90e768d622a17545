// Short links to replays and ghosts, which the host's server keeps. A chat shows the field in its preview of one.

export { shortLink } from './short-link.js';

export { attachThree, type ThreeOptions, type ThreeView } from './attach.js';

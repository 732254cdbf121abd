export * from './tools/index.js';
export * from './world/index.js';

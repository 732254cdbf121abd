// It cannot be installed beside Colyseus 0.16, which the source is typed against. What is used of it is the same.
declare module '@colyseus/sdk' {
  export { Client } from 'colyseus.js';
}

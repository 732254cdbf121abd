export const PYLON = { x: 8, y: 27 };

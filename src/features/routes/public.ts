export type RouteKindFields = Record<never, never>;
export type RouteTerrainFields = Record<never, never>;
export type RouteSettings = Record<never, never>;
export type RouteRule = never;
export type RouteCommand = never;
export type RouteEvent = never;

export { moveCostAt, routeDefinitions } from './queries.js';

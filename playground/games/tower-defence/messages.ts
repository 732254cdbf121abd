import type { Messages } from 'groundplan';

/** One rule refuses both closing the route and trapping a creep, so its words depend on which it was. */
export const messages: Messages = {
  'blocks-route': ({ spawn }) => (spawn ? 'The creeps must keep a way through' : 'A creep would be trapped'),
};

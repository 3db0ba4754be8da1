import { giveUp, runDesktop } from './desktop';

runDesktop().catch(giveUp);

/* Empty: the keys are in player.c. */
